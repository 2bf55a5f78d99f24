import assert from "node:assert/strict";
import { assertAccessible, assertFits } from "./access.js";
import { lacks, shows, thorough, visit } from "./suite.js";

const group = (within, name) => within.getByRole("group", { name, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });

thorough("a tool and a check are written in forms, and deletions are undone", "edit=", async (ui) => {
  const { page, dialog } = ui;
  const forms = page.getByRole("region", { name: "Forms" });
  await ui.press("Forms");
  await ui.button("+ Add", group(forms, "Tools")).click();
  await field(dialog, "What it does").selectOption("Changes a record");
  await field(dialog, "Name").fill("diary.move");
  await field(dialog, "Description").fill("Move an event.");
  await field(dialog, "Collection").selectOption("events");
  await ui.press("+ Add a parameter");
  await page.keyboard.type("event");
  await ui.press("+ Add a test");
  await field(group(dialog, "The record where"), "Field").selectOption("id");
  await field(group(dialog, "The record where"), "Value").fill("{evnt}");
  await ui.press("+ Add a field");
  await page.keyboard.type("date\t{today}");
  await ui.press("+ Add a guard");
  await field(group(dialog, "guard 1"), "Field").selectOption("record.title");
  await field(group(dialog, "guard 1"), "Value").fill("Team lunch");
  await field(dialog, "Message").fill("Lunch stays");
  await ui.press("Save");
  await shows(dialog.getByRole("alert"), "did you mean event?");
  await field(group(dialog, "The record where"), "Value").fill("{event}");

  await ui.press("Delete parameter 1");
  await shows(dialog, "Deleted the parameter “event”.");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page, `${colorScheme} tool form`);
  }
  await page.keyboard.press("Control+z");
  await page.setViewportSize({ width: 390, height: 740 });
  await assertFits(page, "tool form");
  await ui.press("Save");

  await ui.button("+ Add", group(forms, "Checks")).click();
  await page.keyboard.type("Nothing was moved");
  await field(dialog, "Passes when").selectOption("A tool was never called");
  await field(dialog, "Tool").selectOption("diary.move");
  await ui.press("Save");
  await ui.button("Delete entry 4", group(forms, "Checks")).click();
  await shows(forms, "Deleted the check “Nothing was moved”.");
  await assertAccessible(page, "forms");
  await assertFits(page, "forms");
  await field(forms, "Today's date").fill("2025-05-27");
  await ui.press("Undo");
  await shows(page.getByRole("region", { name: "Dry run" }), "all checks pass", "Nothing was moved");
  assert.equal(await field(forms, "Today's date").inputValue(), "2025-05-27");
});

visit("the editor warns that the playground has an older text", "edit=", async (ui) => {
  await ui.press("Open in the playground");
  await ui.press("Step");
  await ui.page.goBack();
  await ui.press("Forms");
  await lacks(ui.page.locator("#editor"), "older text");
  await ui.page.getByLabel("Request").fill("Cancel my gym session");
  await shows(ui.page.locator("#editor"), "The playground is running an older text");
  await assertAccessible(ui.page, "warning");
  await ui.press("Open the current text");
  await shows(ui.page.locator("#app"), "Cancel my gym session");
  await shows(ui.page.locator("#notice"), "is kept");
});
