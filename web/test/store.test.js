// The store in a real browser: IndexedDB, the move from local storage, closing pages, two tabs, and refusals.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { assertAccessible } from "./access.js";
import { inDatabase } from "./stored.js";
import { lacks, shows, visit } from "./suite.js";

const releases = new URL("../../internal/released/testdata/", import.meta.url);

async function reload(page) {
  await page.reload();
  await page.waitForSelector("html[data-ready]");
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector("html[data-ready]");
  return other;
}

const yaml = (page) => page.getByRole("textbox", { name: "YAML" });

async function append(page, text) {
  await yaml(page).press("Control+End");
  await page.keyboard.insertText(text);
}

const before = (script, argument) => ({ prepare: (page) => page.addInitScript(script, argument) });

for (const release of readdirSync(releases)) {
  const stored = JSON.parse(readFileSync(new URL(`${release}/samples/local-storage.json`, releases), "utf8"));
  visit(
    `the work of ${release} moves to the database byte for byte, and its settings stay`,
    "flights",
    async ({ page }) => {
      const local = await page.evaluate(() => ({ ...localStorage }));
      assert.deepEqual(Object.keys(local).sort(), ["agentpad.models", "agentpad.prefs"]);
      assert.deepEqual({ ...(await inDatabase(page)), ...local }, stored);
    },
    before((all) => Object.assign(localStorage, all), stored),
  );
}

visit("what Reset took is in Recent after a reload, and typing is where it was", "flights", async (ui) => {
  await ui.press("Step", 2);
  await ui.setNote("date", "2025-06-17");
  await ui.press("Reset");
  await ui.page.getByLabel("Message the agent").fill("not sent yet");
  await reload(ui.page);
  assert.equal(await ui.page.getByLabel("Message the agent").inputValue(), "not sent yet");
  await ui.press("Recent");
  await shows(ui.dialog, "unfinished typing");
  await assertAccessible(ui.page, "Recent");
  await ui.button(/Run of 2 cycles/).click();
  assert.ok((await ui.notes()).includes("date = 2025-06-17"));
});

visit("a write that the closing page could not finish is there next time", "edit=", async ({ page }) => {
  await yaml(page).waitFor();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get() {}, put() {} }) });
  });
  await append(page, "# last words");
  await reload(page);
  assert.match(JSON.stringify(await inDatabase(page)), /# last words/);
  assert.equal(await page.getByRole("combobox", { name: "Draft", exact: true }).locator("option").count(), 1);
});

visit("a tab follows another's draft, and keeps a text that it saves over unseen", "edit=", async ({ page }) => {
  await append(page, "# one");
  const other = await secondTab(page);
  await append(other, " two");
  await shows(yaml(page), "# one two");
  await other.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await append(other, " unheard");
  while (!JSON.stringify(await inDatabase(other)).includes("unheard"));
  await append(page, " mine");
  await shows(page.locator("#notice"), "Another tab changed");
  const texts = Object.values(await inDatabase(page)).map((draft) => JSON.parse(draft).text.split("# one two ")[1]);
  assert.deepEqual(texts.sort(), ["mine", "unheard"]);
});

visit(
  "with no IndexedDB, local storage keeps the work",
  "edit=",
  async ({ page }) => {
    await append(page, "# kept anyway");
    await reload(page);
    await yaml(page).press("Control+End");
    await shows(yaml(page), "# kept anyway");
    await lacks(page.locator("#unsaved"), "not saved");
  },
  before(() => Object.defineProperty(window, "indexedDB", { value: undefined })),
);

visit(
  "with all storage blocked, the page works and says so",
  "flights",
  async ({ page, press, cycle }) => {
    await press("Step");
    await shows(cycle, "Cycle 1");
    await shows(page.locator("#notice"), "storage is blocked");
    await press("Course");
    await shows(page.locator("#sheet"), "This browser is not keeping your progress");
  },
  before(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  }),
);

visit("what was typed in a dialog comes back after Escape and after a reload", "flights", async (ui) => {
  const instructions = ui.dialog.getByLabel("Instructions");
  await ui.press("Edit the prompt");
  await instructions.fill("Ask first.");
  await ui.page.keyboard.press("Escape");
  await ui.press("Edit the prompt");
  await ui.press("Bring it back");
  await instructions.pressSequentially("Be brief. ");
  const typed = await instructions.inputValue();
  await reload(ui.page);
  await ui.press("Show Recent");
  await ui.button(/Not saved, in Flights/).click();
  await shows(ui.dialog, typed.trim(), "Ask first.");
});

visit("work that a full store refused is stored once there is room", "flights", async (ui) => {
  const { page } = ui;
  await ui.press("Step");
  await ui.press("Reset");
  await page.evaluate(() => {
    const refuse = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  // With a pause between them, the second step would dismiss the notice about the first.
  await ui.button("Step").evaluate((step) => [step.click(), step.click()]);
  await shows(page.locator("#notice"), "storage is full");
  assert.ok(await page.evaluate(() => onbeforeunload !== null));
  await ui.press("Show Recent");
  await shows(ui.dialog, "Not stored");
  await ui.dialog.getByRole("listitem").filter({ hasText: "Run of 1 cycle" }).getByText("Remove").click();
  await page.waitForFunction(() => onbeforeunload === null);
  assert.match(JSON.stringify(await inDatabase(page)), /Run of 2 cycles/);
});
