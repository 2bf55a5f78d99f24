import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits } from "./access.js";
import { shows, site, thorough } from "./suite.js";

const panes = { conversation: "#conversation", cycle: "#stage", pad: "#pad", world: "#world" };

test("every stop shows its pane above a bar that keeps still, on a laptop and on a phone", async () => {
  for (const [viewport, colorScheme] of [
    [{ width: 1280, height: 720 }, "light"],
    [{ width: 390, height: 740 }, "dark"],
  ]) {
    const { page, close } = await site.visit("tour=one_note", { viewport, colorScheme });
    const bar = page.getByRole("region", { name: "Tour" });
    const first = await bar.boundingBox();
    assert.ok(first.y + first.height <= viewport.height + 1);
    for (let stop = 1; stop <= 7; stop++) {
      await shows(bar, `${stop} of 7`);
      assert.deepEqual(await bar.boundingBox(), first, `the bar at stop ${stop}`);
      const pane = page.locator(panes[await bar.getAttribute("data-pane")] ?? "#stop-comparison");
      const box = await pane.boundingBox();
      assert.ok(box.y >= 0 && box.height > 150 && box.y + box.height <= first.y, `the pane at stop ${stop}`);
      assert.equal(await pane.evaluate((e) => getComputedStyle(e).outlineStyle), "solid");
      await assertFits(page, `stop ${stop}`);
      if (stop === 2 || stop === 7) await assertAccessible(page, `stop ${stop}`);
      await page.keyboard.press(["ArrowRight", "PageDown", "Space"][stop % 3]);
    }
    await page.keyboard.press("PageUp");
    await shows(bar, "6 of 7");
    await close();
  }
});

thorough("a tour is made, outlives a reload, and takes a visitor back after an edit", "flights", async (ui) => {
  const { page } = ui;
  const bar = page.getByRole("region", { name: "Tour" });
  const addStop = async (caption) => {
    await page.keyboard.type(caption);
    await page.keyboard.press("Enter");
    await ui.dialog.waitFor({ state: "hidden" });
  };
  await ui.press("Step", 2);
  await page.keyboard.press("a");
  await assertAccessible(page, "stop's form");
  await addStop("It notes the date.");
  await ui.press("Step");
  await ui.button("Add a stop", bar).click();
  await addStop("It searches.");
  await ui.button("Edit stops", bar).click();
  await ui.button("Move down stop 1").click();
  await shows(ui.dialog, /It searches.*It notes the date/);
  await assertAccessible(page, "list of stops");
  await page.keyboard.press("Escape");

  await page.reload();
  await shows(bar, "It searches.", "1 of 2");
  await ui.setNote("date", "2025-05-30");
  await ui.button("Return to stop 1").click();
  assert.ok((await ui.notes()).includes("date = 2025-05-29"));
  // Space presses the button that has the focus, and does nothing else.
  await ui.button("Autoplay").focus();
  await page.keyboard.press("Space");
  await shows(bar, "1 of 2", "Pause");
  await shows(bar, "It notes the date.", "2 of 2");
});
