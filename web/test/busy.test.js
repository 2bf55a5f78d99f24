import { shows, visit } from "./suite.js";

// Each of its 300 cycles makes a new call, which takes most of the steps that code may.
const slow = `version: 2
today: 2026-03-16
request: Count.
rules: {cycle_limit: 300, loop_guard: false, check_trajectory: false}
goals: [Loop]
skills:
  - {phrases: Count, call: count}
  - {phrases: Loop, expand: [{text: Count, unless: stop}, {text: Loop, unless: stop}]}
tools:
  - name: count
    description: Count.
    code: |
      def run(args, world):
          for i in range(900000): pass
          return world.insert("counts", n=len(world.find("counts")))
`;

visit("long work shows its progress, and Stop leaves the draft to be played", "flights", async (ui) => {
  await ui.press("Edit scenario");
  const file = { name: "slow.yaml", mimeType: "text/plain", buffer: Buffer.from(slow) };
  await ui.page.getByLabel("Open a file").setInputFiles(file);
  const bar = ui.page.locator("#busy");
  await shows(bar, /Playing cycle \d+… \d+ s/);
  await ui.button("Stop", bar).click();
  await shows(ui.page.getByRole("region", { name: "Dry run" }), "You stopped the check");
  await bar.waitFor({ state: "hidden" });
  await ui.press("Open in the playground");
  await ui.press("Step", 3);
  await shows(ui.timeline, "count");
});
