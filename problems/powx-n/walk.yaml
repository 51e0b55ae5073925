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
        value: float(format(base, ".10g"))
      - name: result
        value: float(format(result, ".10g"))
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
              of {format(base, ".10g")}, to collect in `result`.{" Pairing them up will halve their
              number." if exponent > 1 else ""}
          - after: result = 1.0
            say: >-
              We need {many(exponent, "factor")} of {format(base, ".10g")}. {"If we pair factors up,
              we need only half as many. " if exponent > 1 else ""}`result` starts at 1, and
              collects any factor that has no partner to pair with.
          - after: if exponent % 2
            when: not entered
            say: >-
              {exponent} is even (its last bit is 0), so the factors of {format(base, ".10g")} pair
              up with none left over. `result` stays as it is.
          - after: result *= base
            say: >-
              {exponent} is odd (in binary, its last bit is 1), so one factor of {format(base,
              ".10g")} has no partner. It goes into `result`, which becomes {format(result,
              ".10g")}.
          - after: exponent //= 2
            when: exponent == 0
            say: >-
              That was the last factor. The exponent halves to 0, so the last square is never used.
          - after: exponent //= 2
            say: >-
              Each pair becomes one factor, so the base is squared and the exponent halved, which
              drops its last bit. We still need {many(exponent, "factor")} of {format(base,
              ".10g")}.
    closing:
      - >-
        The answer is {format(returned, ".10g")}. It took {many(abs(n).bit_length(), "round")},
        since each round uses up one bit of the exponent.
