input: digits = [2,9,4,9,9,9]
tries:
  - digits = [9,9]
approaches:
  - id: carry
    show:
      - name: digits
        value: returned if has(returned) else digits
        as: list
        point: {place: "None if has(returned) else place"}
    opening:
      - >-
        We want to add 1 to {"".join(map(str, digits))}, without ever turning its digits into one
        number.
      - >-
        As on paper, we start at the right, and move left only while there is a 1 to carry.
    chapters:
      - title: Pass the carry along
        steps:
          - after: if digits[place] < 9
            when: entered
            say: >-
              This {digits[place]} is less than 9, so it has room for the 1.
          - after: if digits[place] < 9
            when: place == len(digits) - 1
            say: >-
              The last digit is 9, and 9 + 1 is 10. That does not fit in one place.
          - after: if digits[place] < 9
            say: >-
              The carried 1 meets another 9, at index {place}, and makes 10 again.
          - after: digits[place] = 0
            say: >-
              We write the 0 of that 10 at index {place}, and carry its 1 to the left.
          - after: digits[place] += 1
            say: >-
              It becomes {digits[place]}, and there is nothing to carry. So no other digit can
              change, and we stop.
          - after: return [1]
            say: >-
              Every digit was a 9, and the carry has run off the left end. It becomes a new first
              digit.
    closing:
      - >-
        The answer is {returned}. {"With no 9 at the end, only the last digit had to change" if
        returned[-1] else "Only a number that is all nines grows longer like this" if len(returned)
        > len(digits) else "The carry stopped at the first digit that was not a 9"}.
