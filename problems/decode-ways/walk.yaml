input: s = "1210627"
tries:
  - s = "305"
  - s = "0"
  - s = "3012"
approaches:
  - id: table
    show:
      - {name: s, as: list, point: {digit: end - 1}}
      - name: ways
        value: "ways[: end + 1 if has(end) else 1]"
        columns: range(len(ways))
        point: {end: end}
    opening:
      - >-
        We count the ways to split `{s}` into codes from 1 to 26. The last code of a split has one
        digit or two, so we count those two kinds and add them.
    chapters:
      - title: Count each prefix
        steps:
          - after: ways = [1]
            say: >-
              `ways[end]` counts the splits of the first `end` digits. With no digits there is one,
              the empty split, for the first code to build on.
          - after: if s[end - 1] !=
            when: not entered
            say: >-
              The next digit is 0, which is no code by itself. So no split of `{s[:end]}` ends in a
              single digit.
          - after: ways[end] += ways[end - 1]
            when: end == 1
            say: The first digit, {s[0]}, is a code. That is one way.
          - after: ways[end] += ways[end - 1]
            when: ways[end] == 0
            say: >-
              The {s[end - 1]} is a code, but the digits before it have no split for it to follow.
          - after: ways[end] += ways[end - 1]
            say: >-
              The {s[end - 1]} can stand alone, after any split of `{s[:end - 1]}`. That gives
              {many(ways[end], "way")}, from `ways[{end - 1}]`.
          - after: if end >= 2
            when: not entered and end >= 2
            say: >-
              The pair {s[end - 2 : end]} {"begins with 0" if s[end - 2] == "0" else "is over 26"},
              so it is no code. `{s[:end]}` is left with {many(ways[end], "way")}.
          - after: ways[end] += ways[end - 2]
            when: ways[end - 2] == 0
            say: >-
              The pair {s[end - 2 : end]} is a code, but the digits before it have no split, so it
              adds nothing.
          - after: ways[end] += ways[end - 2]
            say: >-
              The pair {s[end - 2 : end]} is a code. It can follow {f"any split of `{s[:end - 2]}`"
              if end > 2 else "the empty split"}, which adds {ways[end - 2]}, from `ways[{end -
              2}]`. So `{s[:end]}` has {many(ways[end], "way")}.
    closing:
      - >-
        The last entry covers all the digits, so the answer is {returned}.
