// Stepping into a sub-agent, and editing its report.

import { assertAccessible, assertFits } from "./access.js";
import { shows, thorough } from "./suite.js";

thorough("a sub-agent is stepped into and out of, and its report is edited", "delegation", async (ui) => {
  await ui.press("Step", 4);
  await shows(ui.page.getByRole("region", { name: "Scratch pad" }), "finder sub-agent");
  await assertAccessible(ui.page, "sub-agent");
  await ui.press("Step out");
  await ui.press("Edit the report");
  await ui.dialog.getByLabel("Report", { exact: true }).fill("Take NW734.");
  await ui.press("Save");
  await shows(ui.page.getByRole("region", { name: "Cycle" }), "edited by you");
  await assertAccessible(ui.page, "report");
  await ui.finish();
  await shows(ui.outcome, /all checks pass/i);
  await ui.page.setViewportSize({ width: 390, height: 740 });
  await assertFits(ui.page, "report");
});
