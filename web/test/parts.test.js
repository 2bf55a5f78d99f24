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

test("typing that waits for the rest is kept line by line, and leaving meanwhile asks first", async () => {
  const ui = await withFirstPart("scenario=flights");
  const leavingAsks = () => ui.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await ui.press("Step");
  await ui.press("Share");
  await shows(ui.page.locator("#arriving:visible"), "Fetching the rest");
  assert.equal(await leavingAsks(), false);
  await ui.page.getByLabel("Add a note").pressSequentially("a = 1\nb = 2\n");
  await ui.page.getByLabel("Message the agent").pressSequentially("make it Rome\nsorry");
  assert.equal(await leavingAsks(), true);
  ui.release();
  await ui.button("Close", ui.dialog).click();
  assert.deepEqual((await ui.notes()).slice(-2), ["a = 1", "b = 2"]);
  await shows(ui.timeline, "make it Rome");
  assert.equal(await ui.page.getByLabel("Message the agent").inputValue(), "sorry");
  assert.equal(await leavingAsks(), false);
  await ui.close();
});

test("the rest is tried again after any fault, and the page says what it was", async () => {
  const faults = [(route) => route.abort(), (route) => route.fulfill({ body: "<!doctype html>" })];
  let answer = (route) => (faults.shift() ?? ((gone) => gone.fulfill({ status: 404 })))(route);
  const prepare = (page) => page.route(rest, (route) => answer(route));
  const ui = await site.visit("scenario=flights", { prepare, ready: false });
  await ui.page.waitForSelector("html[data-ready]");
  await ui.press("Edit scenario");
  await shows(ui.page.locator("#arriving:visible"), "HTTP 404");
  answer = (route) => route.continue();
  await ui.page.waitForSelector("#code .cm-content");
  await ui.close();
});
