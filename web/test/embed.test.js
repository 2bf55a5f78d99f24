import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { shows, site, thorough } from "./suite.js";

thorough("an embed from an older snippet copies, and opens in full with what is being typed", "flights", async (ui) => {
  const snippet = `<iframe src="${site.address}#embed&scenario=flights" width="1300" height="800"></iframe><textarea></textarea>`;
  const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(snippet));
  await once(course.listen(0, "127.0.0.1").unref(), "listening");
  const page = await ui.page.context().newPage();
  await page.goto(`http://127.0.0.1:${course.address().port}/`);
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-ready]").waitFor();
  for (let i = 0; i < 2; i++) await frame.getByRole("button", { name: "Step", exact: true }).click();

  await frame.getByRole("button", { name: "Open the full context" }).click();
  await frame.getByRole("button", { name: "Copy all" }).click();
  await shows(frame.locator("body"), "Copied");
  await frame.getByRole("button", { name: "Close" }).click();
  await page.locator("textarea").press("ControlOrMeta+v");
  assert.match(await page.locator("textarea").inputValue(), /Find me flights/);

  const open = frame.getByRole("link", { name: "Open in full" });
  const ways = { 20: () => open.click(), 21: () => open.click({ button: "middle" }), 22: () => open.press("Enter") };
  for (const [day, follow] of Object.entries(ways)) {
    await frame.getByLabel("Message the agent").fill(`or the ${day}th`);
    await frame.getByLabel("Note 1", { exact: true }).fill(`date = 2025-06-${day}`);
    const [full] = await Promise.all([page.context().waitForEvent("page"), follow()]);
    await full.waitForSelector("html[data-ready]");
    assert.equal(await full.getByLabel("Note 1", { exact: true }).inputValue(), `date = 2025-06-${day}`);
    assert.equal(await full.getByLabel("Message the agent").inputValue(), `or the ${day}th`);
    await full.close();
  }
  course.close();
});
