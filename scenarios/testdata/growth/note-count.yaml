# RunSize: every cycle remembers a new note.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: []}
tools: [{name: log.add, description: Add., insert: logs}]
pad: {remaining_goals: [Grow], notes: [x = a]}
skills:
  - {phrases: Once, call: log.add, save: {x: id}, remember: "Saw {x}."}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
