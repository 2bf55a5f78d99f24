# RunSize: a result that is too large is asked for again and again.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: [{id: a, text: "a "}]}
tools:
  - memory
  - {name: log.grow, description: Grow., update: logs, where: {id: a}, set: {text: "{record.text} {record.text}"}}
  - {name: log.read, description: Read., get: logs, where: {id: a}}
  - {name: log.copy, description: Copy., parameters: {type: object, properties: {n: {type: string}}}, update: logs, where: {id: a}, set: {all: [&t "{record.text}", *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t]}}
  - {name: log.add, description: Add., insert: logs}
history: [&h {call: log.grow}, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, &r {call: log.read}]
goals: [Grow]
skills:
  - {phrases: Add, call: log.add, save: {x: id}}
  - {phrases: Copy, call: log.copy, with: {n: "{x}"}, on_error: Once}
  - {phrases: Once, expand: [Add, Copy]}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
