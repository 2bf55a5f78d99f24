import { setTimeout as sleep } from "node:timers/promises";
import { shows } from "../test/harness.js";
import { mb, ms, percentile } from "./figures.js";
import { pyodideHost } from "./pyodide.js";

const network = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

function timeReady() {
  globalThis.readyAt = new Promise((resolve) => {
    new MutationObserver(() => resolve(performance.now())).observe(document, {
      subtree: true,
      attributeFilter: ["data-ready"],
    });
  });
}

async function prepare(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", network);
  await page.addInitScript(timeReady);
  await sleep(1000); // a new profile's window keeps the processor busy for a moment
}

const readyAt = (ui) => ui.page.evaluate(() => globalThis.readyAt);

/** The median of five measurements, each in a fresh profile. */
async function inFreshProfiles(site, address, measure, options) {
  const figures = [];
  for (let i = 0; i < 5; i++) {
    const ui = await site.visit(address, { prepare, ...options });
    figures.push(await measure(ui));
    await ui.close();
  }
  return percentile(figures, 50);
}

function downloaded() {
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return fetched.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
}

/** The engine's second part never comes, so what is counted is all that the step needed. */
async function bytesForAStep(site) {
  const ui = await site.visit("scenario=dinner", { prepare: (page) => page.route("**/rest-*.wasm", () => {}) });
  await ui.press("Step");
  await shows(ui.cycle, "Cycle 1");
  const bytes = await ui.page.evaluate(downloaded);
  await ui.close();
  return bytes;
}

/** Presses the home page's Step at each frame, and notes when one has shown its result. */
function stepAtOnce() {
  const shown = () => document.getElementById("demo-number")?.textContent;
  globalThis.steppedAt = new Promise((resolve) => {
    const press = () => {
      const before = shown();
      document.getElementById("demo-step")?.click();
      if (shown() === before) requestAnimationFrame(press);
      else setTimeout(() => resolve(performance.now())); // after that frame
    };
    requestAnimationFrame(press);
  });
}

const firstStep = (site) =>
  inFreshProfiles(site, site.address, (ui) => ui.page.evaluate(() => globalThis.steppedAt), {
    prepare: (page) => prepare(page).then(() => page.addInitScript(stepAtOnce)),
  });

/** Leaves once the page is stored, and comes back in a new tab. */
async function comeBack({ page }) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const again = await page.context().newPage();
  const address = page.url();
  await page.close();
  await prepare(again);
  await again.goto(address);
  return readyAt({ page: again });
}

async function keepsAnEarlyClick(site) {
  const ui = await site.visit(site.address, { prepare, ready: false, waitUntil: "commit" });
  await ui.page.getByRole("link", { name: "Start lesson 1" }).click();
  const early = (await ui.page.locator("html[data-ready]").count()) === 0;
  await ui.page.waitForSelector("html[data-ready]");
  const kept = await ui.page.getByRole("complementary", { name: "Lesson" }).isVisible();
  await ui.close();
  if (!early) throw new Error("The engine was ready before the click.");
  return kept;
}

/** A first visit at 10 Mbit/s and 40 ms. */
export async function* start(site) {
  const host = await pyodideHost();
  let peerBytes = 0;
  const peer = await inFreshProfiles(site, host.address, async (ui) => {
    peerBytes = await ui.page.evaluate(downloaded);
    return readyAt(ui);
  }).finally(host.stop);
  const bytes = await bytesForAStep(site);
  yield {
    work: "Download before the first live step",
    ours: mb(bytes),
    peer: `Pyodide: ${mb(peerBytes)}`,
    target: "2.2 MB",
    met: bytes <= 2.2e6,
  };
  const against = (work, time, target, parts) => {
    return { work, ours: ms(time), peer: `Pyodide: ${ms(peer)}`, target, met: time <= peer / parts };
  };
  yield against("The home page's first Step", await firstStep(site), "a tenth", 10);
  yield against("Engine ready", await inFreshProfiles(site, "scenario=dinner", readyAt), "a third", 3);
  const second = await inFreshProfiles(site, "scenario=dinner", comeBack, { serviceWorkers: "allow" });
  yield against("Engine ready on a second visit", second, "a tenth", 10);
  const kept = await keepsAnEarlyClick(site);
  yield {
    work: "A click on the home page before the engine runs",
    ours: kept ? "kept" : "lost",
    target: "kept",
    met: kept,
  };
}
