// A cut to the context, and mending its summary.

import { assertAccessible, assertFits } from "./access.js";
import { shows, thorough } from "./suite.js";

thorough("a constraint that was summarised away is put back", "long_inbox", async (ui) => {
  await ui.finish();
  await shows(ui.outcome, "This failure comes from the cut");
  await ui.page.getByRole("button", { name: /The context is cut/ }).click();
  await shows(ui.page.getByRole("group", { name: "Lost" }), "150 GBP");
  await assertAccessible(ui.page, "cut");
  await assertFits(ui.page, "cut");
  await ui.press("Edit the summary");
  await ui.page.keyboard.press("Control+End");
  await ui.page.keyboard.type("\nNo flights over £150");
  await shows(ui.dialog, "Read as: up to 150");
  await assertAccessible(ui.page, "summary");
  await ui.press("Save");
  await ui.dialog.waitFor({ state: "hidden" });
  await ui.finish();
  await shows(ui.outcome, /all checks pass/i);
});
