input: n = 9
tries:
  - n = 0
approaches:
  - id: from_half
    show:
      - name: "n"
        value: hidden if has(counts) else n
      - name: counts
        value: counts[:number + 1] if has(number) else counts[:1]
        as: list
        columns: >-
          [format(i, "b") for i in range(number + 1 if has(number) else 1)]
        point: {number: number, half: number >> 1}
        mark: "[number >> 1]"
    opening:
      - >-
        We want to count the 1s in each number up to {n}. Without its last bit, a number is its
        half, rounded down, and we will have counted that already.
    chapters:
      - title: Build on the half
        steps:
          - after: counts =
            say: >-
              0 has no 1s, so the first count is 0. We draw each count once it is known, under its
              number in binary.
          - after: counts[number] =
            when: number == 1
            say: >-
              1 is odd, so its last bit is a 1. Its half is 0, which has no 1s, so its count is 0 +
              1 = 1.
          - after: counts[number] =
            when: number & 1
            say: >-
              {number} is `{format(number, "b")}`: the bits of {number >> 1}, and then a 1. So we
              add 1 to the count of {number >> 1}, which makes {counts[number]}.
          - after: counts[number] =
            say: >-
              {number} is `{format(number, "b")}`: the bits of {number >> 1}, and then a 0. That
              adds no 1, so we copy the count of {number >> 1}, which is {counts[number]}.
    closing:
      - >-
        We return these counts. {"Each after the first took one look-up and one addition, however
        many bits its number has" if n else "There is just the one, as 0 is the only number"}.
