import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { binary } from "./harness.js";
import { staticHost } from "./static.js";
import { shows, site, visit } from "./suite.js";

const desk = readFileSync(new URL("../../scenarios/testdata/returns.yaml", import.meta.url), "utf8");
const dir = mkdtempSync(join(tmpdir(), "agentpad-code-"));
after(() => rmSync(dir, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(dir, name), text);
  return join(dir, name);
}

const agentpad = (...args) => spawnSync(binary, args, { encoding: "utf8" }).stdout;
const linkTo = (name, text) => agentpad("link", saved(name, text)).match(/#(run=\S+)/)[1];
const fetchedSandbox = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("sandbox-")));

// A tool for each, called in turn. After a bound, the next call has to work.
const bodies = [
  `return [1e21 / 7, 2 ** 0.37, round(2.675, 2), f"{1234.5:,.2f}", hash("a rather long text"), str(3 ** 99), sorted({"b", "é"})]`,
  `return len("x" * 900000000)`,
  "while True: pass",
  "x = []\n          while True: x.append('y' * 1000000)",
  "return run(args, world)",
  "x = ()\n          for i in range(100000): x = (x,)\n          return {x: 1}",
  "while True: print('again')",
  `return world.insert("notes", due=add_days(world.today, 30), big=len("x" * 50000000))`,
];
const limits = `version: 2
today: 2026-03-16
request: Try each.
rules: {cycle_limit: 40}
goals: [${bodies.map((_, i) => `Try ${"abcdefgh"[i]}`)}]
skills:
  - {phrases: Go on, tell: That failed.}
${bodies.map((_, i) => `  - {phrases: Try ${"abcdefgh"[i]}, call: try_${i}, on_error: [Go on]}`).join("\n")}
tools:
${bodies.map((body, i) => `  - name: try_${i}\n    description: Try.\n    code: |\n      def run(args, world):\n          ${body}`).join("\n")}
`;

visit("a scenario with no code does not fetch the interpreter", "flights", async (ui) => {
  await ui.finish();
  await ui.press("Edit scenario");
  await shows(ui.page.getByRole("region", { name: "Dry run" }), "all checks pass");
  assert.equal(await fetchedSandbox(ui.page), false);
});

test("code gives the same trace in the page as on the command line, bounds included", async () => {
  const ui = await site.visit(linkTo("limits.yaml", limits));
  await ui.finish();
  await ui.press("Share");
  const link = await ui.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const native = agentpad("run", join(dir, "limits.yaml"));
  assert.equal(agentpad("run", link), native);
  assert.deepEqual(
    [...native.matchAll(/✗ over_limit: .*limit on (\w+)/g)].map((found) => found[1]),
    ["memory", "steps", "memory", "depth", "depth", "output"],
  );
  assert.match(native, /"due":"2026-04-15"/);
  await ui.close();
});

test("one endless step is stopped, and the tab goes on", async () => {
  const endless = desk.replace(
    'print("age", age)',
    "x = ()\n          for i in range(80): x = (x, x)\n          {x: 1}",
  );
  const ui = await site.visit("scenario=flights");
  await ui.press("Edit scenario");
  await ui.page.getByRole("textbox", { name: "YAML" }).fill(endless);
  await shows(ui.page.locator("#busy"), /… [3-9] s/);
  await shows(ui.page.getByRole("region", { name: "Dry run" }), "limit on time", "went wrong");
  await ui.close();
});

test("code is run ahead of its Step, but is dropped if it is slow", async () => {
  const slow = `version: 2
today: 2026-03-16
request: Try each.
goals: [Try a, Try b]
skills: [{phrases: Try a, call: quick}, {phrases: Try b, call: endless}]
tools:
  - {name: quick, description: Try., code: "def run(args, world): return 6 * 7"}
  - {name: endless, description: Try., code: "def run(args, world):\\n  x = ()\\n  for i in range(80): x = (x, x)\\n  {x: 1}"}`;
  const ui = await site.visit(linkTo("slow.yaml", slow));
  await ui.page.evaluate(() => {
    // With a slow clock, a busy machine does not drop the quick one too.
    const [start, now] = [performance.now(), performance.now.bind(performance)];
    performance.now = () => start + (now() - start) / 8;
    const ask = agentpadSandbox.ask;
    globalThis.answers = [];
    agentpadSandbox.ask = (...args) => {
      const answer = ask(...args);
      answers.push(answer?.passed ?? JSON.parse(answer?.response ?? "{}").result);
      return answer;
    };
  });
  const asked = (pattern) => ui.page.waitForFunction((wanted) => new RegExp(wanted).test(answers.join()), pattern);
  await ui.press("Step");
  await asked("42");
  await ui.press("Step");
  await shows(ui.cycle, "Cycle 2", "42");
  await asked("42.*time");
  assert.deepEqual(ui.page.workers(), []);
  await shows(ui.cycle, "Cycle 2");
  assert.equal(await ui.page.locator("#notice").textContent(), "");
  await ui.close();
});

test("a link with code opens on a first visit, and then offline", async () => {
  execFileSync(binary, ["export", join(dir, "site")]);
  const host = await staticHost("/", pathToFileURL(`${dir}/site/`));
  try {
    const address = `${host.address}#${linkTo("desk.yaml", desk)}`;
    const ui = await site.visit(address, { serviceWorkers: "allow" });
    const kept = () =>
      ui.page.evaluate(async () => {
        const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return keys.flat().some(({ url }) => /sandbox-.*wasm/.test(url));
      });
    await shows({ innerText: async () => String(await kept()) }, "true");
    host.stop();
    await ui.page.goto("about:blank");
    await ui.page.goto(address);
    await ui.page.waitForSelector("html[data-ready]");
    await ui.press("Step", 2);
    await shows(ui.cycle, "31.95", "age 15");
    await ui.finish();
    await shows(ui.outcome, "All checks pass");
    await ui.close();
  } finally {
    host.stop();
  }
});

test("without the interpreter a run still opens, and the next step tries again", async () => {
  const prepare = (page) => page.route("**/sandbox-*", (route) => route.fulfill({ body: "not a program" }));
  const ui = await site.visit(linkTo("desk.yaml", desk), { prepare });
  await ui.press("Step", 2);
  await shows(ui.cycle, "the interpreter could not be fetched");
  await ui.page.unroute("**/sandbox-*");
  await ui.press("Step");
  await shows(ui.cycle, "31.95");
  await ui.close();
});

visit("the editor colours code, completes it and places its mistakes", "flights", async ({ page, press }) => {
  await press("Edit scenario");
  const dryRun = page.getByRole("region", { name: "Dry run" });
  await page.getByRole("textbox", { name: "YAML" }).fill(desk);
  await shows(dryRun, "all checks pass");
  await page.locator(".code-keyword", { hasText: "return" }).first().waitFor();
  await page.locator(".cm-line", { hasText: "if not run[" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("world.fi");
  await page.getByRole("option", { name: /^find/ }).click();
  await page.keyboard.type("(nope)");
  await shows(dryRun, /Error, line 42:15 Undefined: nope/);
});
