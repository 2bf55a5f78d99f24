// A coding agent, whose tests run in the page's sandbox.

import assert from "node:assert/strict";
import { assertAccessible } from "./access.js";
import { shows, thorough } from "./suite.js";

thorough("the tests really run, and a person writes the fix over several lines", "bugfix", async (ui) => {
  const { page } = ui;
  await ui.press("Step", 2);
  await shows(ui.cycle, "1 of 3 tests fails", "got 4, want 3");
  await ui.press("Step", 2);
  await shows(ui.cycle, "stats.py changed");
  await assertAccessible(page, "a diff");
  await page.keyboard.press("m");
  await page.getByLabel("Action").selectOption("files.write");
  await page.getByRole("combobox", { name: "path" }).fill("stats.py");
  const text = page.getByRole("textbox", { name: "text required" });
  await page.waitForFunction(() => document.querySelector("[data-indents]").value.includes("def median"));
  await text.press("Control+End");
  await text.pressSequentially(
    "def median(values):\nxs = sorted(values)\nreturn (xs[len(xs) // 2] + xs[(len(xs) - 1) // 2]) / 2",
  );
  assert.match(await text.inputValue(), /\n {4}xs = sorted\(values\)\n {4}return/);
  await ui.press("Act");
  await page.getByLabel("Action").selectOption("tests.run");
  await ui.press("Act");
  await shows(page.getByRole("region", { name: "Your turn" }), "All 3 tests pass");
});
