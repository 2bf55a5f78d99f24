// One moment on one screen: on a laptop, a projector and a phone.

import assert from "node:assert/strict";
import { assertAccessible, assertFits, assertInView } from "./access.js";
import { lacks, shows, thorough, visit } from "./suite.js";

const laptop = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" };
const phone = { viewport: { width: 390, height: 740 }, reducedMotion: "reduce", hasTouch: true, isMobile: true };

const box = (ui) => ui.page.getByRole("textbox", { name: "Message the agent" });

/** The cycle's phases, the pad with its next action, and the controls that move the run. */
async function assertMoment(ui, where) {
  const parts = [ui.cycle, ui.pad, ui.next.locator("b").first(), ui.pad.getByLabel(/^(Goal 1|Add a goal)$/).first()];
  for (const phase of ["1 Sees", "2 Decides", "3 Acts", "4 Writes"]) {
    parts.push(ui.cycle.getByRole("heading", { name: phase }));
    const body = await ui.cycle.getByRole("group", { name: phase }).evaluate((e) => ({
      lines: e.clientHeight / Number.parseFloat(getComputedStyle(e).lineHeight),
      whole: e.scrollHeight <= e.clientHeight + 1,
    }));
    assert.ok(body.whole || body.lines >= 2.5, `${where}: ${phase} has room for ${body.lines} lines`);
  }
  for (const part of [...parts, ...["Back", "Step", "Run"].map((name) => ui.button(name))]) {
    await assertInView(part, where);
  }
  await assertFits(ui.page, where);
}

for (const [scenario, cycles, writes, edit] of [
  ["flights", 5, { 4: "flight_results" }, ["date", "2025-05-30"]],
  ["dinner", 7, { 6: "19:00 Yearly company dinner" }, ["reminder_days_before", "5"]],
]) {
  for (const screen of ["a laptop", "a projector"]) {
    (scenario === "dinner" && screen === "a laptop" ? visit : thorough)(
      `every cycle of ${scenario} is all in view on ${screen}`,
      scenario,
      async (ui) => {
        if (screen === "a projector") await ui.press("Projector");
        for (let n = 1; n <= cycles; n++) {
          await ui.press("Step");
          await shows(ui.cycle, `Cycle ${n}`);
          await assertMoment(ui, `cycle ${n}`);
          const current = ui.timeline.locator("[aria-current]");
          for (const part of [ui.conversation, current, box(ui), ui.world]) await assertInView(part, `cycle ${n}`);
          if (writes[n]) await assertInView(ui.world.getByText(writes[n]).first(), `cycle ${n}`);
          await lacks(ui.cycle, "Receive the result");
        }
        await assertInView(ui.outcome, "the end");
        await assertAccessible(ui.page, screen);

        // The worst case: an edit that is explained, and then an ending that fails.
        await ui.press("Back", 3);
        await ui.setNote(...edit);
        await assertMoment(ui, "an edit");
        await assertInView(ui.page.locator("#effect b"), "an edit");
        await ui.finish();
        await assertMoment(ui, "a failure");
      },
      laptop,
    );
  }

  (scenario === "dinner" ? visit : thorough)(
    `every cycle of ${scenario} shares a phone's screen with the pad`,
    scenario,
    async (ui) => {
      for (let n = 1; n <= cycles; n++) {
        await ui.button("Step").tap();
        await shows(ui.cycle, `Cycle ${n}`);
        await assertMoment(ui, `cycle ${n}`);
        const step = await ui.button("Step").boundingBox();
        assert.ok(step.y > 660 && step.height >= 44, "Step is under the thumb");
        assert.equal(await ui.button(/^World changed/).count(), writes[n] ? 1 : 0);
      }
      await ui.button("Conversation").tap();
      for (const part of [ui.timeline.locator("[aria-current]"), box(ui)]) await assertInView(part, "the conversation");

      await ui.button("Cycle and pad").tap();
      await ui.press("Back", 3);
      await ui.setNote(...edit);
      for (const part of [await ui.note(edit[0]), ui.page.locator("#effect")]) await assertInView(part, "an edit");
      await ui.finish();
      await assertMoment(ui, "a failure");
    },
    phone,
  );
}

visit(
  "there is one row of controls, and the menu gives the focus back",
  "dinner",
  async (ui) => {
    const controls = ui.page.locator(":is(#header, #toolbar, #tools) :is(button, select):visible");
    const bottoms = await controls.evaluateAll((all) => all.map((e) => e.getBoundingClientRect().bottom));
    assert.ok(bottoms.length <= 12 && Math.max(...bottoms) < 60, `${bottoms}`);
    await ui.press("Menu");
    await assertAccessible(ui.page, "menu");
    await ui.press("Rules");
    await ui.page.keyboard.press("Escape");
    assert.equal(await ui.page.evaluate(() => document.activeElement.id), "do-menu");
    assert.ok(await ui.button("Rules").isHidden());
  },
  laptop,
);

for (const [name, options] of Object.entries({ laptop, phone })) {
  visit(
    `a hint covers nothing and moves nothing, on a ${name}`,
    "flights",
    async (ui) => {
      await ui.press("Step", 2);
      const places = () => Promise.all([ui.cycle, ui.pad, ui.next, ui.button("Step")].map((e) => e.boundingBox()));
      const before = await places();
      const hint = await ui.page.getByRole("note", { name: "Hint" }).boundingBox();
      assert.ok(before.every(({ y, height }) => y + height <= hint.y + 1 || y >= hint.y + hint.height - 1));
      await ui.press("Skip hints");
      assert.deepEqual(await places(), before);
    },
    options,
  );
}

visit(
  "a phone's fields neither zoom the page nor capitalise",
  "dinner",
  async (ui) => {
    await ui.press("Step", 4);
    await ui.choose("Driver", "person");
    await ui.choose("Action", "email.read_email");
    await ui.press("Rules");
    const careless = await ui.page
      .locator("textarea, select, input[type=text]")
      .evaluateAll((fields) =>
        fields
          .filter(
            (f) =>
              Number.parseFloat(getComputedStyle(f).fontSize) < 16 ||
              (f.type !== "select-one" && f.autocapitalize !== "none"),
          )
          .map((f) => f.id),
      );
    assert.deepEqual(careless, []);
  },
  phone,
);

visit(
  "in a lesson on a phone, the button to press is in view",
  "lesson=retry",
  async (ui) => {
    const press = async (name) => {
      await assertInView(ui.button(name), String(name));
      await ui.button(name).tap();
    };
    await ui.button("Cycle 5").tap();
    await shows(ui.cycle, "Cycle 5");
    await press("Answer: cycle 5");
    await press("Next exercise");
    await press("Rules");
    await ui.page.getByLabel("Verify before retry").check();
    await ui.press("Save");
    await press("Run");
    await ui.button("Next exercise").waitFor();
    await press("Next exercise");
    await press("Go to the run");
    await assertInView(ui.button("Act"), "being the model");
  },
  phone,
);

visit(
  "branches do not overlap in big type",
  "flights",
  async (ui) => {
    await ui.press("Projector");
    for (const date of ["2025-05-30", "2025-05-31"]) {
      await ui.finish();
      await ui.press("Back", 3);
      await ui.setNote("date", date);
    }
    const list = await ui.reach(ui.page.locator("#branch-list"));
    const lines = await list
      .locator("b, small")
      .evaluateAll((all) => all.map((e) => e.getBoundingClientRect().toJSON()));
    assert.equal(lines.length, 6);
    for (let i = 1; i < lines.length; i++) assert.ok(lines[i].top >= lines[i - 1].bottom - 0.5);
    await assertInView(list, "the branches");
  },
  laptop,
);

visit(
  "a lesson on a laptop clips no link to another page",
  "lesson=approval",
  async (ui) => {
    const clipped = await ui.page.evaluate(() => {
      const right = (selector) => document.querySelector(selector).getBoundingClientRect().right;
      return right(".pages") - right("#header");
    });
    assert.ok(clipped <= 0, `${clipped} pixels are hidden`);
  },
  laptop,
);

visit("a new row restyles only a small part of the page", "dinner", async (ui) => {
  const browser = ui.page.context().browser();
  await browser.startTracing(ui.page, { categories: ["disabled-by-default-devtools.timeline.invalidationTracking"] });
  const elements = await ui.page.evaluate(() => {
    document.querySelector(".timeline").append(document.createElement("li"));
    document.body.getBoundingClientRect();
    return document.querySelectorAll("#app *").length;
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents.filter((event) => event.name === "StyleResolver::ResolveStyle").length;
  assert.ok(restyled > 0 && restyled < elements / 3, `${restyled} of ${elements}: see the note in playground.css`);
});
