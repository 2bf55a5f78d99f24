import assert from "node:assert/strict";
import { assertAccessible, assertFits } from "./access.js";
import { lacks, shows, visit } from "./suite.js";

const focused = (page) => page.evaluate(() => document.activeElement.id);
const phone = { viewport: { width: 390, height: 844 } };

visit("a typed goal shows its reading above the completions, and Enter keeps it as typed", "flights", async (ui) => {
  await ui.press("Step", 2);
  const [search, present] = await ui.goals();
  await ui.pad.getByLabel("Add a goal").pressSequentially("sort flights");
  const reading = await ui.pad.getByText(/^Read as: sort/).boundingBox();
  const completions = await ui.page.getByRole("listbox").boundingBox();
  assert.ok(reading.y + reading.height <= completions.y);
  await ui.page.keyboard.press("Enter");
  assert.deepEqual(await ui.goals(), [search, "sort flights", present]);
  assert.equal(await focused(ui.page), "line-goal-3");
  await shows(ui.pad.locator("#line-goal-1-row"), "Read as: sort");
});

visit(
  "on a phone, a choice replaces the line being typed",
  "assistant",
  async (ui) => {
    await ui.press("Cycle and pad");
    await ui.pad.getByLabel("Add a note").fill("I like cats");
    await shows(ui.pad, "No goal on the pad reads this note");
    await ui.pad.getByLabel("Add a goal").fill("Book flight KE312 with extra legroom");
    await assertAccessible(ui.page, "choices");
    await assertFits(ui.page, "choices");
    const choice = ui.pad.getByRole("group", { name: "Goals to write instead" }).getByRole("button").first();
    const [, goal] = (await choice.innerText()).match(/“(.*)”/);
    await choice.click();
    assert.deepEqual(await ui.goals(), [goal]);
    await lacks(ui.pad, "legroom");
  },
  phone,
);

visit("a message that is not understood pauses Run until it is put another way", "dinner", async (ui) => {
  await ui.press("Step", 2);
  await ui.say("zxqv");
  await ui.press("Run");
  const talk = ui.page.locator("#talk");
  await shows(talk, "The agent waits for you");
  await lacks(talk, "scripted user");
  assert.equal(await ui.button("Run").isEnabled(), false);
  await ui.say("three days");
  await ui.finish();
  await shows(ui.outcome, "All checks pass");
});

visit(
  "from the home page, a whole conversation with the assistant needs only typing and Enter",
  "course=",
  async (ui) => {
    await ui.page.getByRole("link", { name: "Give it your own task" }).click();
    const talk = ui.page.locator("#talk");
    await ui.page.locator("#say:focus").waitFor();
    await assertAccessible(ui.page, "assistant");
    await ui.page.keyboard.type("Email Sam that I'm running late");
    await shows(talk, "It would plan");
    await ui.page.keyboard.press("Enter");
    await shows(ui.conversation, "Sam Okoro", "Sam Whitlock", "waits for you");
    assert.equal(await focused(ui.page), "say");
    await ui.page.keyboard.type("the designer");
    await ui.page.keyboard.press("Enter");
    await shows(ui.timeline, "the designer");
    await ui.button("Run").waitFor();
    await shows(ui.timeline.locator(".bubble").last(), /sam.okoro/i);
    assert.equal(await focused(ui.page), "say");
    const box = await ui.page.locator("#say").boundingBox();
    assert.ok(box.y > 0 && box.y + box.height < 800, "the message box is in view");
    assert.equal(await ui.outcome.count(), 0);
    await assertAccessible(ui.page, "chat");
  },
  { viewport: { width: 1280, height: 800 } },
);
