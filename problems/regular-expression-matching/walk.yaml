input: s = "aab", p = "a*.b"
tries:
  - s = "b", p = "a*"
approaches:
  - id: table
    show:
      - name: s
        as: list
        point: {at: at}
      - name: p
        as: list
        point: {place: place}
      - name: matches
        as: table
        value: >-
          [["░" if p[c:c + 1] == "*" else ("✓" if it else "-") if c == len(p) or has(place) and (r,
          c) >= (at, place) else "·" for c, it in enumerate(row)] for r, row in enumerate(matches)]
        rows: >-
          [*s, "end"]
        columns: >-
          [*p, "end"]
        point: {}
        mark: >-
          [(0, 0)] if has(returned) else ([(at, place + 2)] + [(at + 1, place)] * fits) if
          p.startswith("*", place + 1) else [(at + 1, place + 1)] * fits
    opening:
      - >-
        Does `{p}` match all of `{s}`? We ask it first of the last few characters of each, and work
        backwards. A tick will mean a match, and a dash none. A star belongs to the symbol before
        it.
    chapters:
      - title: Start at the ends
        steps:
          - after: matches[len(s)]
            say: >-
              A cell is about the string from its row on, and the pattern from its column on{" (a
              star starts nothing, so is shaded)" * ("*" in p)}. In the last column the pattern is
              empty, and matches only an empty string.
      - title: Work backwards
        steps:
          - after: matches[at][place] = takes
            when: at == len(s)
            say: >-
              No letters are left, so `{p[place]}*` must match none. We skip it and copy the cell
              two to the right: {"a match" if matches[at][place] else "no match"}.
          - after: matches[at][place] = takes
            when: matches[at][place + 2]
            say: >-
              `{p[place]}*` may match nothing, and what follows it matches `{s[at:]}` alone. So we
              skip it, and have a match.
          - after: matches[at][place] = takes
            when: takes
            say: >-
              Skipping `{p[place]}*` fails. But it can take `{s[at]}` and stay for more, and the
              cell below says that the rest then matches.
          - after: matches[at][place] = takes
            when: fits
            say: >-
              `{p[place]}*` could take `{s[at]}`, but the cell below says that the rest then fails.
              Skipping it fails too.
          - after: matches[at][place] = takes
            say: >-
              `{p[place]}*` cannot take `{s[at]}`, so it must be skipped. But what follows it does
              not match `{s[at:]}`.
          - after: matches[at][place] = fits
            when: p[place] != "*" and at == len(s)
            say: >-
              `{p[place]}` has no star, so it needs a letter, and none is left.
          - after: matches[at][place] = fits
            when: matches[at][place]
            say: >-
              `{p[place]}` takes `{s[at]}`, and the cell down and to the right says that the rest
              matches. So `{p[place:]}` matches `{s[at:]}`.
          - after: matches[at][place] = fits
            when: fits
            say: >-
              `{p[place]}` takes `{s[at]}`, but the cell down and to the right says that the rest
              fails. So `{p[place:]}` does not match `{s[at:]}`.
          - after: matches[at][place] = fits
            when: p[place] != "*"
            say: >-
              `{p[place]}` cannot take `{s[at]}`, and has no star to let us skip it. No match.
    closing:
      - >-
        The top left cell is about the whole of both, so the answer is {"true" if returned else
        "false"}.
