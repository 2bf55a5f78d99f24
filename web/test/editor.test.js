import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, assertFits } from "./access.js";
import { lacks, shows, thorough, visit } from "./suite.js";

function editorOf(page) {
  const code = page.getByRole("textbox", { name: "YAML" });
  return {
    code,
    dryRun: page.getByRole("region", { name: "Dry run" }),
    async append(text) {
      await code.click();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(text);
    },
    async downloaded(button = "Download") {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: button, exact: true }).click(),
      ]);
      return readFile(await file.path(), "utf8");
    },
  };
}

const field = (ui, name) => ui.dialog.getByLabel(name, { exact: true });

visit("the editor loads on demand, places errors, completes, and keeps the last good run", "dinner", async (ui) => {
  const fetched = () => ui.page.evaluate(() => performance.getEntriesByType("resource").map((r) => r.name));
  assert.ok(!(await fetched()).some((name) => name.includes("editor-")));
  await ui.press("Edit scenario");
  const editor = editorOf(ui.page);
  await shows(editor.code, "Company dinner");
  await ui.press("New…");
  await ui.press("Commented template");
  await shows(editor.code, "Dentist appointment");
  await shows(editor.dryRun, "all checks pass", /email.search_emails.*calendar.create_event/, "No email was sent");

  await editor.append("reqest: again\n");
  await shows(editor.dryRun, /Error, line \d+:1 Unknown key "reqest"; did you mean request\?/, "last version that");
  await ui.page.locator(".cm-lintRange-error").waitFor();
  await ui.press("Open in the playground");
  await shows(ui.page.locator("#notice"), "last version that loaded");
  await ui.finish();
  await shows(ui.outcome, "All checks pass");

  await ui.press("Edit scenario");
  await ui.button(/^Error, line/).click();
  await ui.page.keyboard.press("Shift+End");
  await ui.page.keyboard.type("summ");
  await ui.page.getByRole("option", { name: /^summary/ }).click();
  await ui.page.keyboard.type("Teeth");
  await shows(editor.dryRun, "all checks pass");
  assert.match(await editor.downloaded(), /\nsummary: Teeth\n/);
  await ui.press("Open in the playground");
  await shows(ui.page.locator("#notice"), "Your run goes on with the new text");
  await ui.press("Reset");
  await shows(ui.cycle, "Teeth");
});

visit("the forms make the common edits, and keep the comments", "edit=", async (ui) => {
  const editor = editorOf(ui.page);
  await ui.press("Forms");
  await ui.page.getByLabel("Today's date").fill("03/04/2025");
  await shows(ui.page.locator("#problem-today"), "03/04/2025");
  await ui.page.getByLabel("Today's date").fill("27 May 2025");
  const list = (name) => ui.page.getByRole("group", { name, exact: true });
  await ui.button("Edit entry 1", list("Emails")).click();
  await field(ui, "body").fill("See you on 13 June 2025 at 14:30.");
  await ui.press("Save");
  await ui.button("+ Add", list("Faults")).click();
  await field(ui, "tool").selectOption("email.read_email");
  await field(ui, "kind").selectOption("timeout");
  await ui.press("Save");
  await shows(editor.dryRun, "timeout, attempt 1 of 3", "13 June 2025", "1 check failing");
  await ui.page.getByLabel("Request").fill("Book the dentist: it's #1 on my list");
  await shows(editor.dryRun, "Book the dentist");

  await ui.press("Paste OpenAI or MCP definitions");
  const parameters = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
  await field(ui, "Definitions as JSON").fill(JSON.stringify([{ name: "get_patient", inputSchema: parameters }]));
  await ui.press("Save");
  const text = await editor.downloaded();
  for (const kept of ["# What the tools can find.", "it's #1 on my list", "2025-05-27", "get_patient"]) {
    assert.ok(text.includes(kept), `the draft lacks ${kept}`);
  }
  await ui.press("YAML");
  await shows(editor.code, "Book the dentist");
});

thorough("goals that part from the request are removed in one click", "edit=", async (ui) => {
  const editor = editorOf(ui.page);
  await editor.append("goals: [Cancel my gym session]\n");
  await shows(editor.dryRun, /Warning, line 8:10 The request and the goals part ways/);
  await ui.press("Remove the goals");
  await lacks(editor.dryRun, "part ways");
  await shows(editor.dryRun, "all checks pass");
  await lacks(editor.code, "goals:");
  assert.doesNotMatch(await editor.downloaded(), /goals:/);
});

thorough("a draft survives a reload, and two tabs follow each other", "edit=", async (ui) => {
  const editor = editorOf(ui.page);
  await editor.append("# first tab\n");
  await ui.page.reload();
  await shows(editor.dryRun, "all checks pass");
  const second = await ui.page.context().newPage();
  await second.goto(ui.page.url());
  await editorOf(second).append("# second tab\n");
  await shows(editorOf(second).code, "# first tab # second tab");
  await ui.page.bringToFront();
  await editor.append("# back again\n");
  assert.match(await editor.downloaded(), /# first tab\n# second tab\n# back again\n$/);
});

visit(
  "when storage is full, the editor says so and offers the download",
  "edit=",
  async (ui) => {
    const editor = editorOf(ui.page);
    await editor.append("# precious\n");
    await shows(ui.page.locator("#unsaved"), "This draft is not saved");
    assert.match(await editor.downloaded("Download it now"), /# precious\n$/);
  },
  {
    prepare: (page) =>
      page.addInitScript(
        "IDBObjectStore.prototype.put = Storage.prototype.setItem = () => { throw new Error('quota'); }",
      ),
  },
);

visit("a file is opened as Windows saves it, or dropped on the playground", "edit=", async (ui) => {
  const scenario = (title) =>
    `version: 1\r\ntitle: ${title}\r\ntoday: 28 May 2025\r\nrequest: Café?\r\ngoals: [Get today's date]\r\n`;
  const buffer = Buffer.from(`\uFEFF${scenario("From Notepad")}`, "utf16le");
  await ui.page.getByLabel("Open a file").setInputFiles({ name: "notepad.yaml", mimeType: "text/plain", buffer });
  const editor = editorOf(ui.page);
  await shows(editor.code, "request: Café?");
  await shows(editor.dryRun, "calendar.get_current_date");

  await ui.press("Playground");
  const dataTransfer = await ui.page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "dropped.yml"));
    return dragged;
  }, scenario("Dropped"));
  await ui.page.dispatchEvent("#pad", "drop", { dataTransfer });
  await shows(editor.code, "title: Dropped");
});

thorough("a run becomes the checks, and a moment becomes a probe", "flights", async (ui) => {
  const editor = editorOf(ui.page);
  await ui.press("Step", 2);
  await ui.press("Make this moment a probe");
  await shows(editor.dryRun, "The planner's answer", "100");
  await ui.press("Open its probe page");
  await ui.press("Show the expected output");
  await shows(ui.page.locator("#probes"), "Expected output Calling flights.search");

  await ui.press("Playground");
  await ui.finish();
  await ui.press("Make this outcome the checks");
  await shows(editor.dryRun, "all checks pass");
  assert.doesNotMatch(await editor.downloaded(), /It searched the right route and day/);
});

visit("a probe shows the question, and grades the planner, a sample and the visitor", "dinner", async (ui) => {
  const probes = ui.page.locator("#probes");
  await ui.press("Probes");
  await ui.press("The user has answered three days");
  await lacks(probes, "It notes the three days");
  await lacks(probes, "Sample: right");
  await ui.press("The planner");
  await shows(probes, /Context.*Input.*Expected output.*Model output.*Reasoning.*Response.*Score 100 right/);
  await shows(probes, /Duration.*Input tokens no model used Output tokens no model used Cost no model used/);
  await ui.press("Sample: wrong");
  await shows(probes, "Score 0 wrong", "model-labelled");

  await ui.press("You");
  await lacks(probes, "Model output");
  await ui.choose("Action", "email.search_emails");
  await ui.page.getByLabel("query required").fill("dinner");
  await ui.press("Grade my answer");
  await shows(probes, "Score 50 half right", "reminder_days_before");
  await ui.page.getByLabel("Notes", { exact: true }).fill("reminder_days_before = 3");
  await lacks(probes, "Score 50");
  await ui.page.getByLabel("Remaining goals").fill("Read the email\nCheck for clashes\nCreate the event\nReport");
  await ui.page.getByLabel("Progress", { exact: true }).fill("Step 3 of 6");
  await ui.press("Grade my answer");
  await shows(probes, "Score 100 right");

  await ui.press("Open this moment in the playground");
  await shows(ui.cycle, "Cycle 2");
  await shows(ui.next, "email.search_emails");
  await ui.page.goBack();
  await shows(probes, "The user has answered three days");
});

thorough("a scenario's own tools get a table, and its solution can be played", "lending", async (ui) => {
  await ui.finish();
  await shows(ui.outcome, "All checks pass");
  assert.ok((await ui.world.getByRole("table").count()) >= 2);
  await ui.choose("Scenario", "dinner_lost_reply");
  await ui.finish();
  await shows(ui.outcome, "The dinner was not booked twice");
  await ui.page.getByText("A solution").click();
  await ui.press("Play it as a branch");
  await shows(ui.outcome, "All checks pass");
  await ui.choose("Scenario", "support_address");
  await ui.finish();
  await ui.button(/^Customers/, ui.world).click();
  await shows(ui.world, /Customers.*email.*Orders.*address/);
  await ui.button(/^Inbox/, ui.world).click();
  await shows(ui.world, /Scheduled 1.*09:00/);
});

thorough("a wrong run that passes is listed, opened and caught, and its check can be undone", "edit=", async (ui) => {
  const editor = editorOf(ui.page);
  await editor.code.click();
  await ui.page.keyboard.press("Control+a");
  await ui.page.keyboard.insertText(`version: 2
today: 2025-05-28
request: Add an event called "Picnic" on 9 June 2025 at 13:00
checks:
  - {name: There is a picnic, world: events, where: {title: Picnic}, count: 1}
`);
  await shows(editor.dryRun, "There is a picnic");
  await ui.press("Try to cheat this scenario");
  await shows(editor.dryRun, "wrong runs pass", "date 2025-06-10 in place of 2025-06-09");
  await assertAccessible(ui.page, "wrong runs");
  await assertFits(ui.page, "wrong runs");

  await editor.dryRun.getByRole("button", { name: "Open this run" }).first().click();
  await shows(ui.page.locator("body"), "This run is wrong, and passes");
  await ui.press("Edit scenario");

  await editor.dryRun.getByRole("button", { name: "Add this check" }).first().click();
  await shows(editor.code, "date: 2025-06-09");
  await editor.code.click();
  await ui.page.keyboard.press("Control+z");
  await lacks(editor.code, "date: 2025-06-09");
  await shows(editor.dryRun, "The text has changed");
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1440],
]) {
  (colorScheme === "light" ? visit : thorough)(
    `the editor and the probes are accessible and fit, in the ${colorScheme} theme at ${width} px`,
    "edit=",
    async (ui) => {
      const look = async (screen) => {
        await assertAccessible(ui.page, screen);
        await assertFits(ui.page, screen);
      };
      await editorOf(ui.page).append("oops: 1\n");
      await shows(editorOf(ui.page).dryRun, "does not load");
      await look("YAML");
      for (const screen of ["Forms", "New…", "Close", "Probes", "The user has cancelled the reminder", "You"]) {
        await ui.press(screen);
        if (screen !== "Close") await look(screen);
      }
    },
    { reducedMotion: "reduce", colorScheme, viewport: { width, height: 800 } },
  );
}
