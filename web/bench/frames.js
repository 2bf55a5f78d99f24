import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binary } from "../test/harness.js";
import { ms, percentile } from "./figures.js";

// The flights scenario, with a search that finds nothing and no rule to stop it.
const endless = "rule loop_guard = off\nrule cycle_limit = 10000\nfault flights.search empty always\n";
const pause = 150; // quick clicking or typing

/**
 * Times an event from before the page's listeners to after them, with the style and layout that they have
 * made due, and notes how much of that came before the layout. If the engine is in the middle of long work, the event waits for that, and so does its time.
 */
function timeEvents(type) {
  const busy = document.getElementById("busy");
  const [began, times] = [[], []];
  function end() {
    if (!busy.hidden) return;
    const updated = performance.now();
    document.body.getBoundingClientRect();
    times.push(...began.splice(0).map((at) => ({ whole: performance.now() - at, toDOM: updated - at })));
  }
  addEventListener(type, () => began.push(performance.now()), true);
  addEventListener(type, end);
  new MutationObserver(end).observe(busy, { attributeFilter: ["hidden"] });
  globalThis.times = { ...globalThis.times, [type]: times };
}

/** A run to measure in: where it opens, how many Steps a visit makes, and the cycle that they reach. */
function endlessAt(cycle) {
  const options = { input: `${endless}step ${cycle}`, stdio: "pipe" };
  const link = String(execFileSync(binary, ["link", "flights", "--script", "-"], options));
  return { fragment: link.trim().split("#")[1], presses: 20, reaches: cycle + 20, long: cycle >= 100 };
}

/** A coding session of 2,000 cycles with 2 KB in each result, as a file to open at cycle 1,900. */
function longSession() {
  const messages = [{ role: "user", content: "Tidy the parser." }];
  for (let n = 1; n <= 2000; n++) {
    const args = JSON.stringify({ path: `src/part${n}.go`, why: "look at the next part" });
    const call = {
      id: `c${n}`,
      type: "function",
      function: { name: ["shell", "read", "edit"][n % 3], arguments: args },
    };
    const content =
      n % 100 ? `func part${n}(text string) int { return len(text) }\n`.repeat(40) : "Error: no such file";
    messages.push({ role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: call.id, content });
  }
  const file = { name: "session.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(messages)) };
  async function open(ui) {
    await ui.press("Share");
    await ui.press("Save or open");
    await ui.page.getByLabel("Open a file").setInputFiles(file);
    await ui.page.locator("#marks").waitFor();
    await ui.page.locator("#cycle-slider").fill("1900");
  }
  return { fragment: "scenario=flights", open, presses: 20, reaches: 1920, long: true, visits: 2 };
}

/** A run in which every Step calls a tool in code that adds a record. With a count of 0, the goal stays and is tried again. */
function ordering(goals, count, from = 10) {
  const insert = "world.insert('orders', n=args['n'], due=add_days(world.today, 3))";
  const code = `def run(args, world): return dict(${insert}, count=${count})`;
  const dir = mkdtempSync(join(tmpdir(), "agentpad-bench-"));
  writeFileSync(
    join(dir, "orders.yaml"),
    `version: 2
today: 2026-03-16
request: Place the orders.
rules: {cycle_limit: 50, check_trajectory: false, loop_guard: false}
goals: [${Array.from({ length: goals }, (_, i) => `Order ${i + 1}`)}]
skills: {phrases: "Order {n:number}", call: add_order, with: {n: "{n}"}}
tools: {name: add_order, description: Add an order., parameters: {properties: {n: integer}}, code: "${code}"}`,
  );
  const link = execFileSync(binary, ["link", join(dir, "orders.yaml"), "--script", "-"], { input: `step ${from}` });
  rmSync(dir, { recursive: true });
  const calledEachTime = async (ui) => (await ui.cycle.innerText()).includes("2026-03-19");
  return { fragment: String(link).trim().split("#")[1], presses: 20, reaches: from + 20, worked: calledEachTime };
}

/** Cycle 1 writes the plan, and cycle 2 calls the tool. */
function firstCall() {
  return { ...ordering(2, 1, 0), open: (ui) => ui.press("Step"), presses: 1, reaches: 2, visits: 20 };
}

/** Real presses, once the page has nothing else to do. It gives the time of each. */
async function measure(ui, action, run) {
  const idle = () => ui.page.locator("#busy").waitFor({ state: "hidden" });
  await idle();
  await action.begin(ui);
  // A long run's address is written 1.5 s after its last change.
  await sleep(run.long ? 1700 : 1000);
  await idle();
  await ui.page.evaluate(timeEvents, action.event);
  const keys = action.keys(run);
  for (const key of keys) await ui.page.keyboard.press(key).then(() => sleep(run.pause ?? pause));
  await idle();
  const times = await ui.page.evaluate(`times.${action.event}`);
  if (times.length !== keys.length || !(await action.worked(ui, run)) || (await run.worked?.(ui)) === false) {
    throw new Error(`Pressing ${keys.join(" ")} did not have its effect.`);
  }
  return times;
}

const step = {
  event: "click",
  keys: (run) => Array(run.presses).fill("Enter"),
  begin: (ui) => ui.button("Step").focus(),
  worked: async (ui, run) => (await ui.cycle.innerText()).replaceAll(",", "").includes(`Cycle ${run.reaches}`),
};

/** Types a whole line after some Steps, so that every keystroke gives the reader a line that it has not met. */
function typing(steps, label, line, reading) {
  return {
    event: "input",
    keys: () => [...line],
    async begin(ui) {
      await ui.press("Step", steps);
      await ui.page.getByLabel(label).click();
    },
    worked: async (ui) => (await ui.page.locator("#playground").innerText()).includes(reading),
  };
}

const goal = typing(0, "Add a goal", "Find a flight to Rome", "Read as");
const note = typing(3, "Add a note", "remind me a week before", "Read as");
const message = typing(0, "Message the agent", "Book the cheapest flight to Paris", "It would plan");
const search = typing(0, "Search the cycles", "func part1234(text", "1 cycle found");

/** Each run, with the rows that are measured in it, one after the other. */
function runs() {
  const at = (cycle) => ({ [`Step at cycle ${cycle}`]: step, [`Keystroke in a goal at cycle ${cycle}`]: goal });
  return [
    [endlessAt(10), at("10")],
    [endlessAt(1000), at("1,000")],
    // A run ends at cycle 10,000, and is then judged. These Steps stop one short of that.
    [{ ...endlessAt(9979), visits: 2 }, at("10,000")],
    [{ fragment: "scenario=dinner" }, { "Keystroke in a note": note }],
    [{ fragment: "scenario=assistant" }, { "Keystroke in a message": message }],
    [ordering(2, 0), { "Step with a tool in code": step }],
    [ordering(32, 1), { "The same, as twenty goals move up the pad": step }],
    [firstCall(), { "Step with that tool's first call in the page": step }],
    [{ ...ordering(2, 0), pause: 0 }, { "Step with that tool, and no pause to prepare it in": step }],
    [longSession(), { "Step in 2,000 imported cycles": step, "Keystroke in their search": search }],
    [{ fragment: "scenario=dinner", presses: 7, reaches: 7 }, { "A new page's first seven Steps": step }],
  ];
}

/** From an event to the page laid out, in Chromium. Each visit is a fresh page, so that the first, slow presses count. */
export async function* frames(site) {
  for (const [run, actions] of runs()) {
    const times = {};
    for (let visit = 0; visit < (run.visits ?? 3); visit++) {
      const ui = await site.visit(run.fragment);
      await run.open?.(ui);
      for (const [work, action] of Object.entries(actions)) {
        times[work] = [...(times[work] ?? []), ...(await measure(ui, action, run))];
      }
      await ui.close();
    }
    for (const [work, all] of Object.entries(times)) {
      const [whole, toDOM] = ["whole", "toDOM"].map((part) => {
        const each = all.map((time) => time[part]);
        return [percentile(each, 50), percentile(each, 95)];
      });
      const ours = `${whole.map(ms).join(", ")} (before layout: ${toDOM.map(ms).join(", ")})`;
      yield { work: `${work}: median, 95th percentile`, ours, target: "95% within 16 ms", met: whole[1] <= 16 };
    }
  }
}
