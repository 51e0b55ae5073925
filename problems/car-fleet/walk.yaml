input: target = 20, position = [12,0,17,6,14,11], speed = [4,2,1,4,6,3]
approaches:
  - id: front_to_back
    show:
      - name: cars
        value: >-
          [sorted(position), [v for _, v in sorted(zip(position, speed))], [f"{(target - p) /
          v:.7g}" if has(start) and p >= start else "·" for p, v in sorted(zip(position, speed))]]
        as: table
        rows: "['position', 'speed', 'time alone']"
        mark: "[(r, sorted(position).index(start)) for r in range(2)] if has(start) else []"
        point: {}
      - {name: latest, value: 'float(format(latest, ".7g"))'}
      - {name: fleets}
    opening:
      - >-
        The cars are drawn in road order, driving right towards {target}. Only a car ahead can hold
        another up, so we start at the front. `latest` will hold the time at which the fleet just
        ahead arrives.
    chapters:
      - title: From the front to the back
        steps:
          - after: arrival =
            say: >-
              With the road to itself, the car at {start} would cover a distance of {target - start}
              at speed {pace}, and arrive at time {format(arrival, ".7g")}.
          - after: if arrival > latest
            when: arrival == latest
            say: >-
              The fleet ahead arrives at that very time. Cars that meet at the target are one fleet,
              so the count stays at {fleets}.
          - after: if arrival > latest
            when: not entered
            say: >-
              But the fleet ahead only arrives at time {format(latest, ".7g")}, and the car from
              {start} cannot pass. It joins that fleet, and its own time no longer matters.
          - after: latest = arrival
            when: fleets == 1
            say: >-
              Nothing is ahead of it, so it leads the first fleet. No car behind it can arrive
              before time {format(latest, ".7g")}.
          - after: latest = arrival
            say: >-
              The fleet ahead arrives sooner, at time {format(old(latest), ".7g")}, so this car
              never catches it. It leads fleet {fleets}, and its time is the new `latest`.
    closing:
      - >-
        Each fleet has one leader, a car that nothing ahead holds up. We counted {many(returned,
        "leader")}, and never had to find where cars meet.
