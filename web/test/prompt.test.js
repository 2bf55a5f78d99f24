// Editing the prompt, and comparing prompts.

import assert from "node:assert/strict";
import { assertAccessible, assertFits } from "./access.js";
import { shows, thorough } from "./suite.js";

thorough(
  "an instruction is typed in the context, followed, and compared in Evaluate",
  "dinner_lost_reply",
  async (ui) => {
    await ui.press("Edit the prompt");
    await ui.page.keyboard.type("Be brief.\nCheck before you retry.");
    await shows(ui.dialog, "Only a model reads this.", "The planner looks whether a write happened");
    await ui.dialog.getByLabel("A tool’s description").selectOption("calendar.create_event");
    await ui.dialog.getByLabel("Description of calendar.create_event").fill("Books it.");
    await shows(ui.dialog, "Only a model reads this description");
    await assertAccessible(ui.page, "prompt");
    await ui.press("Save");
    await ui.dialog.waitFor({ state: "hidden" });
    assert.equal(await ui.page.evaluate(() => document.activeElement?.id), "do-play");
    await ui.finish();
    await shows(ui.outcome, /all checks pass/i);

    await ui.page.evaluate(() => location.assign("#evaluate"));
    await ui.page.getByLabel("Tasks").selectOption("playground");
    await ui.press("Add the playground’s");
    await ui.press("Start");
    await shows(ui.page.getByRole("region", { name: "Results" }), "Better on dinner_lost_reply.");
    await assertAccessible(ui.page, "variants");
    await ui.page.setViewportSize({ width: 390, height: 740 });
    await assertFits(ui.page, "variants");
  },
);
