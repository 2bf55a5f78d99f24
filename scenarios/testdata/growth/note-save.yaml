# TextBytes: a note doubles as it is saved.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: [{id: a, text: ab}]}
tools: [{name: log.read, description: Read., get: logs, where: {id: a}}]
pad: {remaining_goals: [Grow], notes: [x = ab]}
skills:
  - {phrases: Once, call: log.read, save: {x: {from: id, text: "{x}{x}"}}}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
