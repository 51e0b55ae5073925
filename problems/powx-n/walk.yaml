input: x = 2.0, n = 13
tries:
  - x = 2.0, n = -2
  - x = 3.0, n = 0
approaches:
  - id: squaring
    show:
      - name: x, n
        value: hidden if has(result) else [x, n]
        as: list
        point: {}
      - name: exponent's bits
        value: format(exponent, "b")
        as: list
        point: {}
      - name: exponent
      - name: base
      - name: result
    opening:
      - >-
        We want {format(x, ".10g")} to the power {n}, without multiplying by {format(x, ".10g")} one
        factor at a time.
    chapters:
      - title: Square and halve
        steps:
          - after: result = 1.0
            when: n == 0
            say: >-
              The power 0 is a product of no factors, which is 1. The loop has nothing to do.
          - after: result = 1.0
            when: n < 0
            say: >-
              A negative power is the positive power of 1 / x. So we need {many(exponent, "factor")}
              of {format(base, ".10g")}, and `result` will collect them.
          - after: result = 1.0
            say: >-
              We need {many(exponent, "factor")} of {format(base, ".10g")}. If we pair factors up,
              we need only half as many. `result` will collect any that have no partner.
          - after: if exponent % 2
            when: not entered
            say: >-
              {exponent} is even, so the factors of {format(base, ".10g")} pair up with none left
              over. `result` stays as it is.
          - after: result *= base
            say: >-
              {exponent} is odd, so one factor of {format(base, ".10g")} has no partner. It goes
              into `result`, which becomes {format(result, ".10g")}.
          - after: exponent //= 2
            when: exponent == 0
            say: >-
              That was the last factor. The exponent halves to 0, so the last square is never used.
          - after: exponent //= 2
            say: >-
              Each pair becomes one factor, so the base is squared and the exponent halved. We still
              need {many(exponent, "factor")} of {format(base, ".10g")}.
    closing:
      - >-
        The answer is {format(returned, ".10g")}. It took {many(abs(n).bit_length(), "round")},
        since each round uses up one bit of the exponent.
