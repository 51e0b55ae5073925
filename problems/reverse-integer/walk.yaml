input: x = -1234567803
tries:
  - x = 120
  - x = 0
  - x = 1463847412
approaches:
  - id: digit_by_digit
    show:
      - name: x
        value: hidden if has(rest) else x
      - name: rest
        value: str(rest)
        as: list
        point: {}
      - name: mirrored
        value: str(mirrored)
        as: list
        point: {}
    opening:
      - >-
        We want the digits of {x} in the opposite order. The result may not pass 2147483647, so it
        can take another digit only while it is at most 214748364.
    chapters:
      - title: Move a digit at a time
        steps:
          - after: rest, mirrored =
            when: x == 0
            say: >-
              0 has no digit to move, so the loop does not run.
          - after: rest, mirrored =
            when: x < 0
            say: >-
              Python's division rounds down, which gives wrong digits for a negative number. So we
              set the sign aside, and work on {rest}.
          - after: if mirrored >
            when: entered
            say: >-
              Another digit is waiting, but {mirrored} is more than {limit // 10}, a tenth of the
              limit. Ten times it would not fit, so we stop before we multiply.
          - after: if mirrored >
            when: mirrored >= 10**8
            say: >-
              A tenth digit is waiting. {mirrored} is {"exactly" if mirrored == limit // 10 else
              "less than"} a tenth of the limit, rounded down, and that digit is only {rest}. So the
              result will fit.
          - after: mirrored = mirrored
            when: mirrored == 0
            say: >-
              The last digit is 0. At the front of a number it counts for nothing, so `mirrored`
              stays 0.
          - after: mirrored = mirrored
            when: old(mirrored) == 0
            say: >-
              Dividing by 10 leaves the last digit, {digit}, as the remainder. It becomes the first
              digit of `mirrored`.
          - after: mirrored = mirrored
            when: digit == 0
            say: >-
              Next off is a 0. It needs its place like any digit, so {old(mirrored)} becomes
              {mirrored}.
          - after: mirrored = mirrored
            when: mirrored >= 10**4 and mirrored < 10**8
            say: >-
              There is still room, so the {digit} moves across too, for {mirrored}.
          - after: mirrored = mirrored
            say: >-
              {old(mirrored)} is small enough to multiply by 10. That makes room for the {digit},
              and gives {mirrored}.
    closing:
      - >-
        {"The reversed number does not fit in 32 bits, so the answer is 0." if rest else f"No digit
        is left. With the sign of `x`, the answer is {returned}."}
