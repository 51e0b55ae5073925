input: piles = [9,4,14], h = 6
approaches:
  - id: halve_the_speeds
    show:
      - name: piles
        value: >-
          [piles, [-(-it // (low if has(returned) else speed)) if has(speed) or has(returned) else
          "·" for it in piles]]
        as: table
        rows: "['bananas', 'hours']"
        point: {}
      - name: speeds
        value: list(range(1, max(piles) + 1))
        when: max(piles) <= 30
        point: {low: low - 1, high: high - 1}
        window: [low - 1, high - 1]
      - {name: low, when: max(piles) > 30}
      - {name: high, when: max(piles) > 30}
      - {name: speed, value: low if has(returned) else speed}
    opening:
      - >-
        Koko has {many(h, "hour")}. The lowest speed is hard to work out, but any one speed is easy
        to test. So we guess, and let each test rule out half of the guesses.
    chapters:
      - title: Halve the speeds
        steps:
          - after: low, high = 1
            say: >-
              The speed is at least 1. At speed {high}, the size of the largest pile, each pile
              takes one hour, so more speed would gain nothing.
          - after: hours = sum
            say: >-
              We try speed {speed}, in the middle of {low} to {high}. Each pile's time is rounded up
              to whole hours, and they add up to {hours}.
          - after: high = speed
            when: hours == h
            say: >-
              That uses exactly the {many(h, "hour")} allowed, but a lower speed might fit as well.
              So we go on, and keep {speed} in the range as `high`.
          - after: high = speed
            say: >-
              That is within the {many(h, "hour")}, so no higher speed can be the lowest. {speed}
              itself still might be, so it becomes `high`.
          - after: low = speed + 1
            say: >-
              That is {many(hours - h, "hour")} too long, and eating more slowly cannot help. So the
              answer is at least {low}.
    closing:
      - >-
        `low` and `high` have met at {returned}. That speed is enough, and no lower one is.
