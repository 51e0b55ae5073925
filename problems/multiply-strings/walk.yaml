input: num1 = "123", num2 = "45"
tries:
  - num1 = "0", num2 = "7"
  - num1 = "99", num2 = "99"
approaches:
  - id: sum_by_place
    show:
      - name: num1
        as: list
        point: {i: "None if has(at) else i"}
      - name: num2
        as: list
        point: {j: "None if has(at) else j"}
      - name: places
        as: list
        columns: range(len(places))
        point: {at: "None if has(start) else at"}
    opening:
      - >-
        We want {num1} × {num2}, and may multiply only single digits.
    chapters:
      - title: Multiply each pair
        steps:
          - after: return "0"
            say: >-
              One of the numbers is 0, so the product is 0. Saying so at once spares us a row of
              leading zeros.
          - after: places =
            say: >-
              The product has at most {len(num1)} + {len(num2)} digits, so we make {len(places)}
              places, numbered from 0 in the upper row. The last holds the units, the one before it
              the tens, and so on.
          - after: places[i + j + 1] +=
            when: one * other == 0
            say: >-
              {one} × {other} is 0, so place {i + j + 1} gains nothing.
          - after: places[i + j + 1] +=
            when: old(places[i + j + 1]) > 0
            say: >-
              {one} × {other} belongs in place {i + j + 1} too, so we add {one * other} to the
              {old(places[i + j + 1])} there. That makes {places[i + j + 1]}; carrying can wait.
          - after: places[i + j + 1] +=
            say: >-
              These digits stand for {num1[i] + "0" * (len(num1) - 1 - i)} and {num2[j] + "0" *
              (len(num2) - 1 - j)}. So {one} × {other} is {one * other} in the {"1" + "0" *
              (len(places) - i - j - 2)}s place, which is place `i + j + 1` = {i + j + 1}.
      - title: Carry once
        steps:
          - after: places[at] %= 10
            when: old(places[at]) < 10
            say: >-
              Place {at} holds {places[at]}, which is one digit already. There is nothing to carry.
          - after: places[at] %= 10
            say: >-
              Place {at} held {old(places[at])}. Ten here are worth one on the left, so it keeps
              {places[at]} and passes on {old(places[at]) // 10}.
          - after: start =
            when: start == 1
            say: >-
              No carry reached the first place, so we leave out its 0.
          - after: start =
            say: >-
              A carry reached the first place, so the product needs all {len(places)} digits.
    closing:
      - >-
        So {num1} × {num2} is {returned}.
