// Branches, the context and provenance.

import assert from "node:assert/strict";
import { lacks, shows, thorough, visit } from "./suite.js";

thorough("branches are drawn, named, switched, deleted, and brought back by undo", "flights", async (ui) => {
  await ui.finish();
  await ui.press("Back", 3);
  await ui.setNote("date", "2025-05-30");
  await ui.finish();
  await ui.listsBranches("Original all checks pass", /Branch 2 \d checks failing/);
  const [trunk, limb] = await (await ui.reach(ui.page.locator("#branch-list")))
    .locator("svg > path:first-child")
    .evaluateAll((paths) => paths.map((path) => path.getBoundingClientRect().toJSON()));
  assert.ok(limb.left > trunk.left + 5 && Math.abs(limb.top - trunk.top) < 3, "the branch starts on its parent's line");

  await ui.press("Name or delete Branch 2");
  await ui.dialog.getByLabel("Name", { exact: true }).fill("A day later");
  await ui.page.keyboard.press("Enter");
  await ui.press(/^Original/);
  await shows(ui.cycle, "NW204");
  await ui.press(/^A day later/);
  await shows(ui.cycle, "NW206", "differs from Original");

  await ui.press("Name or delete A day later");
  await ui.press("Delete branch");
  await lacks(ui.timeline, "A day later");
  await ui.press("Undo");
  await ui.listsBranches("A day later");
  await ui.press("Redo");
  assert.equal(await ui.branches.count(), 0);
});

thorough("two branches compare side by side, aligned across a retry", "dinner", async (ui) => {
  await ui.finish();
  await ui.press("Back", 3);
  await ui.setNote("reminder_days_before", "5");
  await ui.press("Break a tool");
  await ui.press("Break it");
  await ui.press("Compare branches");
  await ui.press("Let the planner finish both");
  const row = (text) => ui.dialog.getByRole("row").filter({ hasText: text }).first();
  await shows(ui.dialog, "share the first 4 cycles", /First divergence.*No such cycle.*failed with timeout/);
  await shows(row("calendar.create_event"), /6 calendar.create_event.*7 calendar.create_event/, "3 → 5");
  await shows(row("note:"), /− note: reminder_days_before = 3.*\+ note: reminder_days_before = 5/);
  await shows(row("reminders rem_1"), /2025-06-17.*2025-06-15/);
  await shows(row("The reminder is what the user asked for"), /✓.*✗/);
  await ui.dialog.getByLabel("Right branch").selectOption({ label: "Original" });
  await shows(ui.dialog, "acts the same in both", "The pads are the same");
});

visit(
  "the context has parts, sizes, changes, a chart and a copy button",
  "flights",
  async (ui) => {
    await ui.finish();
    await ui.press("Open the full context");
    await shows(
      ui.dialog,
      "The context of cycle 5",
      /Rules about \d+ tokens unchanged/,
      /Tools about [\d,]+ tokens/,
      /Trajectory \(.*?\) about \d+ tokens changed, \+\d+/,
      "+ Cycle 4, you called memory.store_item",
      /Memory keys \(.*?\) about \d+ tokens changed/,
      "- Present the options to the user",
    );
    const heights = await ui.dialog.locator(".chart rect").evaluateAll((bars) => bars.map((b) => b.getBBox().height));
    assert.equal(heights.length, 5);
    assert.ok(heights[4] > heights[0]);
    await ui.press("Copy all");
    await shows(ui.dialog, "Copied");
    const copied = await ui.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^# Rules\n.*# Tools\n.*flights\.search.*# Memory keys\nflight_results\n.*# Scratch pad/s);
    await ui.press("Earlier cycle");
    await shows(ui.dialog, "The context of cycle 4");
    await lacks(ui.dialog, "you called memory.store_item");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

thorough("what the agent is shown changes what it can do", "flights", async (ui) => {
  await ui.finish();
  await ui.press("Open the full context");
  await ui.dialog.getByLabel("N", { exact: true }).fill("1");
  await ui.press("Last N cycles");
  await shows(ui.dialog, "3 earlier cycles not shown");
  await ui.press("Pad only");
  await shows(ui.dialog, "4 earlier cycles not shown");
  await ui.press("Close");
  await shows(ui.next, "is stuck", "flights.search");
  await ui.listsBranches("Original all checks pass");
});

thorough("a value is traced to the request, the user, a result and an edit", "dinner", async (ui) => {
  const traces = async (name, ...patterns) => {
    await ui.button(name).click();
    await shows(ui.dialog, "exact", ...patterns);
    await ui.page.keyboard.press("Escape");
  };
  await ui.press("Step", 3);
  await traces(/^query/, /The goal.*The plan.*The request/);
  await ui.press("Step", 2);
  await ui.setNote("event_time", "20:00");
  await traces("Where did reminder_days_before come from?", "The user said “Three days ahead is fine.”");
  await ui.press("Step");
  await traces(/^time/, /A note.*Your edit.*19:00 → 20:00/);
  await ui.button(/^date/).click();
  await shows(ui.dialog, /event_date = 2025-06-20.*body, when email.read_email answered in cycle 4/);
  await ui.press("Go there: a tool result");
  await shows(ui.cycle, "Cycle 4");
});
