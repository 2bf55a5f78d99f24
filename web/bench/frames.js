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
const visits = 3;

/** Times an event from before the page's listeners to after them, with the style and layout that they have made due. */
function timeEvents(type) {
  const times = [];
  let began;
  addEventListener(
    type,
    () => {
      began = performance.now();
    },
    true,
  );
  addEventListener(type, () => {
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
  });
  globalThis.times = times;
}

/** A run to measure in: where it opens, how many presses a visit makes, and the cycle that as many Steps reach. */
function endlessAt(cycle) {
  const options = { input: `${endless}step ${cycle}`, stdio: "pipe" };
  const link = String(execFileSync(binary, ["link", "flights", "--script", "-"], options));
  return { fragment: link.trim().split("#")[1], presses: 20, reaches: cycle + 20 };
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
  return { fragment: "scenario=flights", open, presses: 20, reaches: 1920 };
}

/** A run in which every Step calls a tool that adds a record, written in code or declared. */
function ordering(action) {
  const dir = mkdtempSync(join(tmpdir(), "agentpad-bench-"));
  writeFileSync(
    join(dir, "orders.yaml"),
    `version: 2
today: 2026-03-16
request: Place the orders.
rules: {cycle_limit: 50}
goals: [${Array.from({ length: 32 }, (_, i) => `Order ${i + 1}`)}]
skills: {phrases: "Order {n:number}", call: add_order, with: {n: "{n}"}}
tools: {name: add_order, description: Add an order., parameters: {properties: {n: integer}}, ${action}}`,
  );
  const link = execFileSync(binary, ["link", join(dir, "orders.yaml"), "--script", "-"], { input: "step 10" });
  rmSync(dir, { recursive: true });
  return { fragment: String(link).trim().split("#")[1], presses: 20, reaches: 30 };
}

const inCode = `code: "def run(args, world): return world.insert('orders', n=args['n'], due=add_days(world.today, 3))"`;
const declared = `insert: orders, set: {n: "{n}", due: "{today + 3 days}"}`;

/** Real presses in each of several fresh pages, so that the first, slow ones count. */
async function measure(site, action, run) {
  const all = [];
  for (let visit = 0; visit < visits; visit++) {
    const ui = await site.visit(run.fragment);
    await run.open?.(ui);
    await action.begin(ui);
    await ui.page.evaluate(timeEvents, action.event);
    await sleep(1000);
    const keys = action.keys(run);
    for (const key of keys) await ui.page.keyboard.press(key).then(() => sleep(pause));
    if (!(await action.worked(ui, run))) throw new Error(`Pressing ${keys.join(" ")} had no effect.`);
    all.push(...(await ui.page.evaluate("times")));
    await ui.close();
  }
  return all;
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

/** What is measured: a name, an action and a run. */
function rows() {
  // The last of these Steps is the 10,000th cycle, which is the most that a run may have.
  const runs = Object.entries({ 10: endlessAt(10), "1,000": endlessAt(1000), "10,000": endlessAt(9980) });
  return [
    ...runs.map(([cycle, run]) => [`Step at cycle ${cycle}`, step, run]),
    ...runs.map(([cycle, run]) => [`Keystroke in a goal at cycle ${cycle}`, goal, run]),
    ["Keystroke in a note", note, { fragment: "scenario=dinner" }],
    ["Keystroke in a message", message, { fragment: "scenario=assistant" }],
    ["Step with a tool in code", step, ordering(inCode)],
    ["Step with that tool in YAML", step, ordering(declared)],
    ["Step in 2,000 imported cycles", step, longSession()],
    ["Keystroke in their search", search, longSession()],
    ["A new page's first seven Steps", step, { fragment: "scenario=dinner", presses: 7, reaches: 7 }],
  ];
}

/** From an event to the page laid out, in Chromium. */
export async function* frames(site) {
  for (const [work, action, run] of rows()) {
    const times = await measure(site, action, run);
    const [median, most] = [percentile(times, 50), percentile(times, 95)];
    yield { work, ours: `median ${ms(median)}; 95% within ${ms(most)}`, target: "95% within 16 ms", met: most <= 16 };
  }
}
