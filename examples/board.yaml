# A battery-powered weather station.
#   luoshu plan layout examples/board.yaml -o board.svg
title: Weather station
rows: 4
columns: 5

# A site is [row, column], from 1 at the top left. These hold mounting screws.
clear: [[1, 1], [4, 5]]

parts:
  - {name: USB, at: [2, 1]}        # connectors are fixed
  - {name: Battery, at: [4, 1]}
  - {name: Antenna, at: [1, 5]}
  - MCU
  - Crystal
  - Flash
  - Radio
  - Charger
  - Regulator
  - Thermometer
  - Barometer
  - Amplifier
  - ADC

# A wire costs its weight for each step along rows and columns.
# "from" runs a wire to each part of "to"; "through" runs from part to part.
nets:
  - {name: RF, from: Radio, to: Antenna, weight: 10}
  - {name: Clock, from: MCU, to: Crystal, weight: 10}
  - {name: SPI, from: MCU, to: [Flash, Radio], weight: 4}
  - {name: I2C, through: [MCU, ADC, Barometer, Thermometer], weight: 2}
  - {name: Analog, from: Amplifier, to: ADC, weight: 6}
  - {name: USB data, from: USB, to: MCU, weight: 3}
  - {name: Power in, from: Charger, to: [USB, Battery, Regulator], weight: 5}
  - {name: 3V3, from: Regulator, to: [MCU, Radio, Amplifier]}

# No two parts of a group share a row or a column.
interfere:
  - [Regulator, Radio, Amplifier]

hot:
  - {parts: [Regulator, Thermometer], distance: 4}
  - {parts: [Charger, Thermometer], distance: 4}
  - {parts: [Regulator, Radio, MCU], off-diagonals: true}
