input: gas = [3,1,1,2,6,2,4], cost = [1,2,4,3,2,4,3]
tries:
  - gas = [1,1], cost = [1,2]
approaches:
  - id: restart
    show:
      - name: stations
        as: table
        value: "[gas, cost]"
        rows: >-
          ["gas", "cost"]
        point: {}
        mark: "[(0, station), (1, station)]"
      - name: gain
        value: "[it - burnt for it, burnt in zip(gas, cost)]"
        point: {start: start, station: station}
      - name: tank
      - name: total
    opening:
      - >-
        We want a start from which the tank never falls below 0. All that matters at a station is
        its gain: the gas, less the cost of driving on.
      - >-
        We try station 0 first. `tank` adds up the gains since our start, and `total` adds up all of
        them.
    chapters:
      - title: Drive once
        steps:
          - after: tank += gain
            when: tank < 0
            say: >-
              Station {station} has a gain of {gain}, and we have {old(tank)} in the tank. We would
              run dry before the next one.
          - after: tank += gain
            when: station == start
            say: >-
              We set out from station {station} with an empty tank. Its gas covers the drive, with
              {tank} left over.
          - after: tank += gain
            when: gain < 0
            say: >-
              The drive from station {station} burns {-gain} more than that station gives us. Our
              savings cover it, and leave {tank}.
          - after: tank += gain
            say: >-
              Station {station} pays for its own drive, so we arrive at the next with {tank}.
          - after: start, tank =
            when: start == len(gas)
            say: >-
              That rules out every start up to station {station}, and there is none left to try.
          - after: start, tank =
            when: old(start) == station
            say: >-
              So station {station} fails as a start, on its very first drive. We try {start}.
          - after: start, tank =
            say: >-
              So start {old(start)} fails. Any later start up to {station} fails too, as it has no
              more fuel on the way than we had. We skip to {start}.
    closing:
      - >-
        {"We drove the whole lap from station 0, and never ran dry. The answer is 0" if returned ==
        0 else f"To finish the lap, we must still drive from station 0 to {start}. The stretches
        that we gave up owe {tank - total} in all, and the tank holds {tank}, which is enough. The
        answer is {returned}" if returned > 0 else f"The total is {total}: a lap burns more than
        there is, wherever we start. The answer is -1"}.
