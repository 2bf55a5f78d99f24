# It has no goals, so its plan is drawn from the request.
version: 2
today: 2025-05-28
request: My name is Noor. Find a cargo bike. Hire it for 30 May.
tools:
  - name: bikes.find
    description: Find bikes of one kind, cheapest first.
    parameters: {type: object, properties: {kind: {type: string, enum: [city, cargo]}}, required: [kind]}
    find: bikes
    where: {kind: "{kind}"}
    sort: price
  - name: bikes.hire
    description: Hire a bike for a day.
    parameters: {type: object, properties: {bike_id: {type: string}, date: {type: string, format: date}, name: {type: string}}, required: [bike_id, date, name]}
    insert: hires
world:
  bikes: [{id: b1, kind: city, price: 9}, {id: b2, kind: cargo, price: 31}]
