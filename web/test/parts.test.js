import assert from "node:assert/strict";
import { test } from "node:test";
import { shows, site } from "./suite.js";

const rest = "**/rest-*.wasm";

/** Opens the page with the engine's second part held back. */
async function withFirstPart(address) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) => page.route(rest, (route) => held.then(() => route.continue()));
  return { ...(await site.visit(address, { prepare })), release };
}

test("the first part edits and plays a run, and what needs the rest waits for it", async () => {
  const ui = await withFirstPart("scenario=flights");
  await ui.press("Step", 2);
  await ui.setNote("date", "2025-05-30");
  await ui.press("Step", 2);
  await shows(ui.conversation, "2025-05-30");

  const link = await withFirstPart(ui.page.url());
  await shows(link.timeline, "Your edit");
  await link.close();

  await ui.press("Edit scenario");
  await shows(ui.page.locator("#arriving:visible"), "Fetching the rest");
  ui.release();
  await shows(ui.page.locator("#code .cm-content"), "version: 2");
  assert.equal(await ui.page.locator("#arriving").isVisible(), false);
  await ui.close();
});

test("the first part opens the home page and its first lesson", async () => {
  const ui = await withFirstPart(site.address);
  await ui.page.getByRole("link", { name: "Start lesson 1" }).click();
  await ui.page.getByRole("complementary", { name: "Lesson" }).waitFor();
  await ui.close();
});

for (const [name, fail] of [
  ["a dropped connection is waited for", (route) => route.abort()],
  ["a server's passing fault is tried again", (route) => route.fulfill({ status: 503 })],
]) {
  test(`for the rest, ${name}`, async () => {
    const prepare = (page) => page.route(rest, fail, { times: 1 });
    const ui = await site.visit("scenario=flights", { prepare, ready: false });
    await ui.page.waitForSelector("html[data-ready]");
    await ui.press("Edit scenario");
    await ui.page.waitForSelector("#code .cm-content");
    await ui.close();
  });
}

test("if the rest is gone, the page says so and offers the run", async () => {
  const prepare = (page) => page.route(rest, (route) => route.fulfill({ status: 404 }));
  const ui = await site.visit("scenario=flights", { prepare, ready: false });
  await ui.page.waitForSelector("html[data-ready]");
  await ui.press("Step");
  await ui.page.waitForURL(/#run=/);
  await ui.press("Edit scenario");
  await shows(ui.page.locator("#failure"), "could not be downloaded", "HTTP 404", "Save your run");
  await ui.close();
});
