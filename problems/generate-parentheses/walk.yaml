input: n = 3
approaches:
  - id: backtracking
    show:
      - name: text
        value: >-
          "".join(text if has(text) else "").ljust(2 * n, "_")
        as: list
        when: not has(returned) or has(opens)
        point: {}
      - name: left to write
        value: "[opens, closes]"
        as: list
        columns: "['opens', 'closes']"
        point: {}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We fill {2 * n} places from the left, and only write a character if the string can still end
        up balanced.
    chapters:
      - title: Write, explore, take back
        steps:
          - after: found.append
            say: All the places are filled, and no rule was broken. We record `{found[-1]}`.
          - after: def grow
            when: not text
            say: >-
              `opens` counts the `(` still to write, and `closes` the `)`. The first character must
              be `(`, since there is nothing to close yet.
          - after: def grow
            when: closes and opens == closes
            say: >-
              In `{"".join(text)}` every pair is closed. A `)` would have no partner, so `(` must
              come next.
          - after: def grow
            when: opens
            say: >-
              `{"".join(text)}` has {many(closes - opens, "pair")} open and {opens} still to start,
              so both characters are allowed. We try `(` first.
          - after: def grow
            when: closes and text[-1] == "("
            say: >-
              No `(` is left to write. All that we can do with `{"".join(text)}` is close its
              {many(closes, "open pair")}.
          - before: text.append(")")
            when: opens
            say: >-
              We have every string that starts `{"".join(text)}(`. So we go back to
              `{"".join(text)}`, and try `)` there.
    closing:
      - >-
        No choice is left untried, and none led to a dead end. We found {many(len(returned),
        "balanced string")}.
