input: n = 180
approaches:
  - id: clear_lowest
    show:
      # A cell for each bit of a long number would not fit, so it is drawn in fours.
      - name: "n"
        value: >-
          format(n, "b").zfill(given.n.bit_length()) if given.n < 2 ** 18 else
          format(n, "039_b").split("_")
        as: list
        point:
          lowest 1: >-
            (given.n.bit_length() - (n & -n).bit_length() if given.n < 2 ** 18 else
            (32 - (n & -n).bit_length()) // 4) if entered and n else None
      - name: n - 1
        value: >-
          format(n - 1, "b").zfill(given.n.bit_length()) if given.n < 2 ** 18 else
          format(n - 1, "039_b").split("_")
        when: entered
        as: list
        # The bits that the subtraction flips.
        mark: >-
          range(given.n.bit_length() - (n & -n).bit_length(), given.n.bit_length()) if
          given.n < 2 ** 18 else []
      # The AND is told a line before it is counted.
      - name: count
        when: has(count) and count + bin(n).count("1") == bin(given.n).count("1")
    opening:
      - In binary, {n} is `{format(n, "b")}`. We want to count its 1s.
      - >-
        We could test every bit. But `n & (n - 1)` wipes out the lowest 1 in one step, wherever it
        is, so we count how often that can be done.
    chapters:
      - title: Clear the lowest 1
        steps:
          - after: while n != 0
            when: entered and n % 2 == 1
            say: >-
              {n} ends in a 1, so there is nothing to borrow. Taking 1 away turns that bit into 0,
              and changes no other.
          - after: while n != 0
            when: entered
            say: >-
              To take 1 from {n}, we borrow from its lowest 1. That bit becomes 0, and each 0 after
              it becomes 1. The bits before it do not change.
          - after: while n != 0
            say: "`n` is 0, so there is no 1 left to clear."
          - after: n &= n - 1
            say: >-
              `&` keeps a 1 only where both `{format(old(n), "b").zfill(given.n.bit_length())}` and
              `{format(old(n) - 1, "b").zfill(given.n.bit_length())}` have one. So just the lowest 1
              is lost, which leaves {n}. That is round {count + 1}.
    closing:
      - >-
        Each round cleared exactly one 1, and no round was spent on a 0. So the answer is the number
        of rounds, {returned}.
