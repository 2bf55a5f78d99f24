import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { thorough } from "./suite.js";

thorough("a moment and a comparison are saved as slides, the same in any window", "dinner", async (ui) => {
  const saved = async (press) => {
    const [download] = await Promise.all([ui.page.waitForEvent("download"), press()]);
    const png = await readFile(await download.path());
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1920, 1080]);
    return { name: download.suggestedFilename(), png };
  };
  const fromMenu = () => saved(() => ui.press("Save as a picture"));
  const fromDialog = () => saved(() => ui.button("Save as a picture", ui.dialog).click());

  await ui.finish();
  await ui.press("Back", 4);
  const unedited = await fromMenu();
  await ui.setNote("reminder_days_before", "5");
  const edited = await fromMenu();
  assert.equal(edited.name, "dinner-cycle-3.png");
  assert.ok(!edited.png.equals(unedited.png), "the edit does not show");

  await ui.press("Share");
  await ui.press("Save or open");
  await ui.page.setViewportSize({ width: 390, height: 740 });
  await ui.page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await fromDialog()).png.equals(edited.png), "the picture depends on the window");
  await ui.press("Close");
  await ui.page.setViewportSize({ width: 1280, height: 720 });

  await ui.finish();
  await ui.press("Compare branches");
  assert.equal((await fromDialog()).name, "dinner-comparison.png");
});
