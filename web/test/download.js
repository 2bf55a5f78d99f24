import { readFile } from "node:fs/promises";

/** Presses a button, and returns the text of the file that it saves. */
export async function downloaded(page, button) {
  const press = page.getByRole("button", { name: button, exact: true }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), press]);
  return readFile(await file.path(), "utf8");
}
