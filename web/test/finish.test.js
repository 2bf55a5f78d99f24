// Fit and finish: access, keyboard, themes, hints, and text staying text.

import assert from "node:assert/strict";
import { assertAccessible, assertFits } from "./access.js";
import { tour } from "./screens.js";
import { lacks, shows, thorough, visit } from "./suite.js";

const still = { reducedMotion: "reduce" };

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  (colorScheme === "light" ? visit : thorough)(
    `every screen is accessible and fits, in the ${colorScheme} theme at ${width} px`,
    "dinner",
    (ui) =>
      tour(ui, async (screen) => {
        await assertAccessible(ui.page, screen);
        await assertFits(ui.page, screen);
      }),
    { ...still, colorScheme, viewport: { width, height: 800 } },
  );
}

visit("the keyboard steps, edits, speaks and compares, and ? lists the keys", "dinner", async (ui) => {
  const keys = async (...names) => {
    for (const name of names) await ui.page.keyboard.press(name);
  };
  await keys("ArrowRight", "ArrowRight", "s");
  await ui.page.keyboard.type("a week before");
  await keys("Enter", "Enter", "Escape", "ArrowRight", "ArrowLeft");
  await shows(ui.pad, "reminder_days_before = 7");
  await shows(ui.cycle, "Cycle 3");
  await keys("p", "Alt+ArrowDown", "Escape", "d");
  await shows(ui.dialog, "Compare branches", "Your edit: moved");
  await keys("Escape", "Control+z", "e");
  await shows(ui.cycle, "Cycle 4");
  await keys("?");
  await shows(ui.dialog, "Keyboard shortcuts", "R Run or pause", "Alt + ↓");
  await ui.dialog.getByLabel("Use the single-key shortcuts").uncheck();
  await keys("Escape", "0");
  await shows(ui.cycle, "Cycle 4");
});

visit("each new cycle is announced", "flights", async (ui) => {
  const announced = ui.page.locator("#announcer[role=status]");
  await ui.press("Step", 2);
  await shows(announced, "Cycle 2. The agent calls calendar.add_days. Tomorrow is Thursday 29 May 2025.");
  await ui.finish();
  await shows(announced, "Cycle 5", "All checks pass");
});

visit("theme and projector mode show, and are remembered", "dinner", async (ui) => {
  const look = () =>
    ui.page.evaluate(() => {
      const { backgroundColor, fontSize } = getComputedStyle(document.body);
      return { dark: Number(backgroundColor.match(/\d+/)[0]) < 60, size: Number.parseFloat(fontSize) };
    });
  const usual = await look();
  assert.equal(usual.dark, false);
  await ui.choose("Theme", "dark");
  await ui.press("Projector");
  await ui.page.reload();
  await ui.page.waitForSelector("html[data-ready]");
  const { dark, size } = await look();
  assert.ok(dark && size > 1.4 * usual.size);
  await ui.press("Step", 3);
  await assertFits(ui.page, "projector");
});

visit("motion is dropped for those who ask", "dinner", async (ui) => {
  await ui.press("Step");
  const moving = () =>
    ui.page.evaluate(
      () => [...document.querySelectorAll("*")].filter((e) => getComputedStyle(e).animationName !== "none").length,
    );
  assert.ok((await moving()) > 0);
  await ui.page.emulateMedia(still);
  assert.equal(await moving(), 0);
});

visit("a first visit has three hints, each passed by doing it, and a second has none", "flights", async (ui) => {
  const hint = ui.page.getByRole("note", { name: "Hint" });
  await shows(hint, "1 of 3: Press Step");
  await ui.press("Step", 3);
  await shows(hint, "2 of 3: Edit");
  await ui.press("Back");
  await ui.setNote("date", "2025-05-30");
  await shows(hint, "3 of 3: Go Back");
  await ui.press("Compare branches");
  await ui.page.reload();
  await ui.page.waitForSelector("html[data-ready]");
  assert.equal(await hint.count(), 0);
});

visit("markup in any field or result stays text", "dinner", async (ui) => {
  const markup = `</textarea>"'><img src=x class=planted onerror=alert(1)>`;
  const stays = async (where) => {
    await shows(where, "<img src=x");
    assert.equal(await ui.page.locator(".planted, img").count(), 0);
  };
  const save = async (label, value) => {
    await ui.dialog.getByLabel(label, { exact: true }).fill(value);
    await ui.press("Save");
  };
  await ui.press("Step", 4);
  await ui.press("Edit result");
  await save("Result as JSON", JSON.stringify({ [markup]: [{ [markup]: markup }], subject: markup }));
  await ui.press("Step");
  await stays(ui.cycle);
  for (const label of ["Current step", "Progress", "Add a goal", "Add a note"]) {
    await ui.pad.getByLabel(label).fill(markup);
    await ui.page.keyboard.press("Enter");
  }
  await stays(ui.pad);
  assert.ok((await ui.goals()).includes(markup));
  await ui.say(markup);
  await stays(ui.timeline);
  await ui.press("+ Add event");
  await ui.dialog.getByLabel("date", { exact: true }).fill("2025-06-20");
  await save("title", markup);
  await stays(ui.world);
  await ui.press("Memory");
  await ui.press("+ Add key");
  await ui.dialog.getByLabel("Key", { exact: true }).fill(markup);
  await save("Value", markup);
  await stays(ui.world);
  await ui.press("Name or delete Branch 2");
  await save("Name", markup);
  await ui.press("Step");
  for (const opener of ["Compare branches", "Open the full context", "Where did event_title come from?"]) {
    await ui.press(opener);
    await stays(ui.dialog);
    await ui.press("Close");
  }
  await ui.say("Carry on");
  await ui.choose("Driver", "person");
  await ui.choose("Action", "email.read_email");
  await ui.page.getByLabel("Reasoning").fill(markup);
  await ui.page.getByLabel("email_id required").fill(markup);
  await ui.press("Act");
  await stays(ui.cycle.locator(".decides"));
  await stays(ui.cycle.locator(".reply"));
});

thorough("a 1,000-cycle run draws no more than a short one, and any cycle can be reached", "flights", async (ui) => {
  const elements = () => ui.page.evaluate(() => document.querySelectorAll("*").length);
  const setLimit = async (limit) => {
    await ui.press("Rules");
    await ui.dialog.getByLabel("Loop guard").uncheck();
    await ui.dialog.getByLabel("Cycle limit").fill(limit);
    await ui.press("Save");
  };
  await ui.press("Break a tool");
  await ui.dialog.getByLabel("Tool", { exact: true }).selectOption("flights.search");
  await ui.dialog.getByLabel("Fault").selectOption("empty");
  await ui.dialog.getByLabel("For how many calls").fill("always");
  await ui.press("Break it");
  await ui.page.clock.install();
  const runTo = async (limit) => {
    await setLimit(limit);
    await ui.press("Run");
    await ui.page.clock.runFor(60_000);
    await shows(ui.outcome, "cycle limit");
    return elements();
  };
  const short = await runTo("30");
  assert.ok((await runTo("1000")) <= short);
  await shows(ui.timeline, "Cycle 1,000 of 1,000", "980 earlier cycles", "loop: same call again");
  const inView = await ui.timeline.locator("[aria-current]").evaluate((row) => {
    return row.getBoundingClientRect().bottom <= row.closest("[data-scrolls]").getBoundingClientRect().bottom + 2;
  });
  assert.ok(inView, "the current cycle is scrolled into view");
  await ui.page.getByRole("slider").fill("500");
  await shows(ui.cycle, "Cycle 500");
  await lacks(ui.timeline, "999");
});
