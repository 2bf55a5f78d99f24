# ValueSize: a list holds itself twice, which is small in memory and huge as JSON.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: [{id: a, text: ab}]}
tools:
  - {name: log.grow, description: Grow., update: logs, where: {id: a}, set: {text: ["{record.text}", "{record.text}"]}}
goals: [Grow]
skills:
  - {phrases: Once, call: log.grow}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
