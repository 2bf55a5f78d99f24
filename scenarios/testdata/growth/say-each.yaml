# ValueSize: a large text is said once for each item of a list.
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
history: [&h {call: log.grow}, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, &r {call: log.read}]
pad: {remaining_goals: [Report], notes: ["list = a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a"]}
skills: [{phrases: Report, tell: [{each: list, text: "{result.log.read.text}"}]}]
