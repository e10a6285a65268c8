# Who does what in a repair shop. Run: luoshu plan schedule examples/tasks.yaml
title: Workshop, this week
days: [Mon, Tue, Wed]
periods: ["08-10", "10-12", "13-15", "15-17"]

workers:
  Ana: {skills: [engines, electrics], max-per-day: 3}
  Bo: {skills: [engines, welding], unavailable: [Tue 13-15, Tue 15-17]}
  Chen: {skills: [paint, welding]}
  Dara: {skills: [electrics, inspection], unavailable: [Mon]}

resources:   # each serves one task at a time
  Lift:
  Paint booth: {unavailable: [Wed 15-17]}

tasks:   # length is periods in a row; count is how many times
  - {name: Van strip, length: 2, uses: Lift, needs: engines, prefer: Mon}
  - {name: Van weld, length: 2, needs: welding, after: Van strip}
  - {name: Van paint, length: 2, uses: Paint booth, needs: paint, after: Van weld}
  - {name: Van rewire, length: 2, needs: electrics, after: Van strip}
  - {name: Van inspect, uses: Lift, needs: inspection, after: [Van paint, Van rewire], prefer: Wed 1-2}
  - {name: Taxi clutch, length: 3, uses: Lift, needs: engines, prefer: Mon}
  - {name: Taxi inspect, uses: Lift, needs: inspection, after: Taxi clutch, prefer: Tue}
  - {name: Bus panels, length: 2, count: 2, needs: welding}
  - {name: Bus paint, length: 3, uses: Paint booth, needs: paint, after: Bus panels}
  - {name: Bus lights, length: 2, needs: electrics}
  - {name: Fleet service, length: 2, uses: Lift, worker: Ana, fixed: Wed 13-15}
  - {name: Front desk, count: 3, max-per-day: 1, prefer: "08-10"}
