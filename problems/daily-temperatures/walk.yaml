input: temperatures = [70,66,64,66,68,75,72]
approaches:
  - id: waiting_stack
    show:
      - {name: temperatures, point: {today: today}, mark: waiting}
      - {name: waiting, as: stack}
      - {name: waits, point: {}}
    opening:
      - For each day, counted from 0, we want to know how long it waits for a warmer one.
      - >-
        Turn that round, and ask whose wait each new day ends. The days that still wait go on a
        stack, with the newest on top, and we mark their temperatures.
    chapters:
      - title: End the waits
        steps:
          - after: waits[day] =
            say: >-
              Today's {temperature} beats the {temperatures[day]} of day {day}, which was on top. So
              that day leaves the stack, after a wait of {today} - {day} = {many(today - day,
              "day")}.
          - after: waiting.append
            when: today == 0
            say: >-
              Day 0, at {temperature}, is the first, so it ends no wait, and begins its own. We
              stack its index, since a wait is a distance between indices.
          - after: waiting.append
            when: len(waiting) == 1
            say: >-
              The stack ran empty, so {temperature} is the warmest so far. Day {today} begins its
              own wait.
          - after: waiting.append
            when: temperatures[waiting[-2]] == temperature
            say: >-
              Day {waiting[-2]} was also {temperature}, and equal is not warmer. It stays, and day
              {today} waits on top of it.
          - after: waiting.append
            say: >-
              {temperature} does not beat the {temperatures[waiting[-2]]} of day {waiting[-2]}, and
              nothing deeper in the stack is colder. So we look no further, and day {today} waits
              too.
    closing:
      - >-
        No warmer day came for {"the day" if len(waiting) == 1 else f"the {len(waiting)} days"} left
        on the stack, so {"its wait stays" if len(waiting) == 1 else "their waits stay"} at 0. Each
        day was pushed once, and popped at most once.
