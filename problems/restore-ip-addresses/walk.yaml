input: s = "256012"
tries:
  - s = "1111111111111"
  - s = "11111"
  - s = "0000"
approaches:
  - id: backtracking
    show:
      - {name: s, as: list, point: {start: start}, window: ["0", start - 1]}
      - {name: parts, as: list, point: {}}
      - {name: addresses, as: list, point: {}}
    opening:
      - >-
        We must cut `{s}` into four numbers. For each we try one digit, then two, then three. We
        give up early when too many digits remain, or too few.
    chapters:
      - title: Cut off a number at a time
        steps:
          - after: if not to_go
            when: entered and not parts
            say: >-
              Four numbers take 4 to 12 digits, and we have {digits}. There is nothing to try.
          - after: if not to_go
            when: entered and to_go == 0
            say: >-
              `{parts[-1]}` as the fourth number leaves `{s[start:]}` over, so we put it back.
          - after: if not to_go
            when: entered
            say: >-
              `{".".join(parts)}` leaves {many(digits, "digit")} for {many(to_go, "number")}. That
              is too {"few" if digits < to_go else "many"}, so we put `{parts[-1]}` back.
          - after: addresses.append
            say: >-
              `{parts[-1]}` is legal, and uses the last digit. We record `{addresses[-1]}`, and go
              back for other cuts.
          - after: longest =
            when: parts and s[start] == "0" and digits > 1
            say: >-
              We take `{parts[-1]}`. What remains starts with 0, so the next number can only be that
              0 alone.
          - after: longest =
            when: parts
            say: >-
              `{".".join(parts)}` leaves {many(digits, "digit")} for {many(to_go, "number")}. That
              can fit, so we go on.
          - after: longest =
            when: longest == 1
            say: The string starts with 0, so the first number can only be that 0 alone.
          - after: if int(
            when: not entered
            say: >-
              {f"After `{'.'.join(parts)}`, the next number" if parts else "The first number"}
              cannot be {s[start:end]}, which is above 255.
    closing:
      - >-
        Every cut that could work has been tried, and we found
        {many(len(returned), "address", "addresses")}.
