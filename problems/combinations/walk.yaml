input: n = 4, k = 3
approaches:
  - id: backtracking
    show:
      - name: numbers
        as: list
        value: list(range(1, n + 1))
        mark: "[it - 1 for it in chosen]"
        point: {}
      - {name: chosen, as: list, point: {}}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We want every way to pick {k} of the numbers from 1 to {n}. Order does not matter, so we
        only ever pick upwards, and build each choice once.
      - We fill one place of `chosen` at a time, and mark the numbers that are in it.
    chapters:
      - title: Pick upwards, and leave room
        steps:
          - after: chosen.append
            when: needed > 1 and num == start
            say: >-
              We pick {num}, the lowest on offer. This place may go as high as {highest}, since
              {many(needed - 1, "larger number")} must still fit after it.
          - after: chosen.append
            when: needed > 1
            say: >-
              Everything with {num - 1} in this place is found, so {num} takes over. It still
              leaves room for {needed - 1} more.
          - after: found.append
            when: chosen[-1] > ([0] + chosen)[-2] + 1
            say: >-
              We put {chosen[-1] - 1} back, and {chosen[-1]} fills the last place instead. We record
              a copy of {chosen}.
          - after: found.append
            say: >-
              {chosen[-1]} fills the last place. We record a copy of {chosen}, and go no deeper.
          - after: chosen.pop()
            when: num == highest and needed > 1
            say: >-
              We put {num} back, and do not try {num + 1} here. That would leave
              {many(n - num - 1, "number")} above it, and we would need {needed - 1}.
          - after: chosen.pop()
            when: num == highest
            say: We put {num} back. Nothing is higher, so the last place has had every choice.
    closing:
      - >-
        We found {many(len(returned), "combination")}, and never met a dead end: each pick left
        enough numbers to finish.
