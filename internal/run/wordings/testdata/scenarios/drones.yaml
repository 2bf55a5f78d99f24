version: 2
today: 2026-02-10
request: List the drones.
world:
  drones:
    - {id: d1, name: Alder, battery: 55, range: 12, weight: 900, flights: 3, base: North}
    - {id: d2, name: Birch, battery: 9, range: 20, weight: 700, flights: 41, base: South}
    - {id: d3, name: Cedar, battery: 30, range: 4, weight: 1500, flights: 17, base: North}
    - {id: d4, name: Damson, battery: 80, range: 8, weight: 800, flights: 9, base: South}
    - {id: d5, name: Elm, battery: 42, range: 15, weight: 300, flights: 60, base: North}
tools:
  - {name: hangar.list, description: "List the drones, lowest battery first.", find: drones, sort: battery}
  - name: hangar.charge
    description: Charge one drone.
    examples: [Top up Alder]
    parameters:
      type: object
      properties:
        drone: {type: string, description: An id from hangar.list.}
      required: [drone]
    update: drones
    where: {id: "{drone}"}
    set: {charged: "{today}"}
