import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { lacks, shows, visit } from "./suite.js";

const doubling = readFileSync(new URL("../../scenarios/testdata/growth/double-at-load.link", import.meta.url), "utf8");

/** Gives a test starve(), which takes all the memory that the engine has yet to ask for. */
function scarceMemory(when) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (program, imports) => {
    const grown = imports.gojs["runtime.resetMemoryDataView"];
    // Go makes this call whenever its memory has grown, first of all as it starts.
    if (when === "as Go starts") imports.gojs["runtime.resetMemoryDataView"] = () => globalThis.starve();
    const loaded = await instantiate(program, imports);
    globalThis.starve = () => {
      const memory = loaded.instance.exports.mem;
      memory.grow(65536 - memory.buffer.byteLength / 65536);
      grown(0);
    };
    return loaded;
  };
  // The page leaves a mark between starting the engine and opening the address.
  if (when === "as the address opens") Storage.prototype.setItem = (key) => /opening/.test(key) && globalThis.starve();
}

const failure = (page) => page.locator("#failure:visible");
const scarce = (when) => ({ ready: false, prepare: (page) => page.addInitScript(scarceMemory, when) });

async function blamesMemory(page) {
  await shows(failure(page), "The engine ran out of memory", "fatal error");
  await lacks(failure(page), "WebAssembly");
}

async function startsAfresh(page) {
  await page.getByRole("link", { name: "Start again from the home page" }).click();
  await page.waitForSelector("html[data-ready]");
  assert.equal(new URL(page.url()).hash, "");
}

visit("a link that doubles a value is refused with the limit, and the engine lives", "flights", async (ui) => {
  await ui.page.evaluate((fragment) => location.assign(`#${fragment}`), doubling);
  await shows(ui.page.locator("#notice"), "the limit TextBytes");
  await ui.press("Step");
  await shows(ui.cycle, "Cycle 1");
});

visit("no memory to start with is called that", "flights", ({ page }) => blamesMemory(page), scarce("as Go starts"));

visit(
  "if opening a link uses up the memory, the page says so and offers a way out",
  "flights",
  async ({ page }) => {
    await page.goto(new URL(`?again#${doubling}`, page.url()).href);
    await blamesMemory(page);
    await startsAfresh(page);
  },
  scarce("as the address opens"),
);

visit(
  "if the memory runs out later, the work is offered as a file",
  "flights",
  async ({ page, press }) => {
    await press("Step", 2);
    await page.waitForURL(/#run=/);
    const work = page.url();
    await page.evaluate((fragment) => {
      globalThis.starve();
      location.hash = fragment;
    }, doubling);
    await blamesMemory(page);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save your run").click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), work);
    await startsAfresh(page);
  },
  scarce("later"),
);

/** Leaves storage as a tab does that is killed while it opens its address: nothing is removed. */
function killedWhileOpening() {
  if (sessionStorage.length === 0 && !location.search)
    Storage.prototype.removeItem = () => history.replaceState(null, "", "?killed#scenario=flights");
}

visit(
  "an address that killed the tab is not opened again unasked",
  "flights",
  async ({ page, cycle }) => {
    await page.reload();
    await shows(failure(page), "did not finish opening last time", "Start again from the home page");
    await page.reload();
    await shows(cycle, "Flights to Paris");
  },
  { prepare: (page) => page.addInitScript(killedWhileOpening) },
);

visit(
  "a failed download is not blamed on WebAssembly or on the address",
  "flights",
  async ({ page }) => {
    await shows(failure(page), "could not be downloaded");
    await lacks(failure(page), "WebAssembly");
    await lacks(failure(page), "home page");
  },
  { ready: false, prepare: (page) => page.route("**/*.wasm", (route) => route.abort()) },
);
