input: s = "banana", t = "ana"
approaches:
  - id: table
    show:
      - name: s
        when: not has(ways)
      - name: t
        when: not has(ways)
      - name: ways
        as: table
        value: >-
          [[it if r * c == 0 or has(spelt) and (r, c) <= (read, spelt) else "·" for c, it in
          enumerate(row)] for r, row in enumerate(ways)]
        rows: >-
          ["-", *s]
        columns: >-
          ["-", *t]
        point: {}
        mark: >-
          [(read, spelt)] if has(returned) else [(read - 1, spelt)] + ([(read - 1, spelt - 1)] if
          s[read - 1] == t[spelt - 1] else [])
    opening:
      - >-
        We count the ways to cross out letters of `{s}` and leave `{t}`. We read a letter at a time,
        and count the ways to spell each beginning of `{t}`.
    chapters:
      - title: Start from nothing
        steps:
          - after: ways = [[1]
            say: >-
              A cell counts the ways to spell `{t}` up to its column, from `{s}` up to its row.
              There is 1 way to spell nothing (`-`): cross everything out. The rest of the top row
              is 0: we have read nothing.
      - title: Keep it or cross it out
        steps:
          - after: if s[read - 1]
            when: not entered and ways[read][spelt]
            say: >-
              This column spells `{t[:spelt]}`, which cannot end with this `{s[read - 1]}`. So that
              letter can only be crossed out. We copy the {ways[read][spelt]} from above.
          - after: if s[read - 1]
            when: not entered
            say: >-
              This `{s[read - 1]}` cannot end `{t[:spelt]}`, and the letters before it could not
              spell that. The count stays at 0.
          - after: ways[read][spelt] +=
            when: spelt == 1
            say: >-
              This `{t[0]}` is one more place where `{t}` could begin. With the {ways[read - 1][1]}
              from above, that makes {ways[read][1]}.
          - after: ways[read][spelt] +=
            when: ways[read - 1][spelt - 1] == 0
            say: >-
              This `{s[read - 1]}` could end `{t[:spelt]}`, but no `{t[:spelt - 1]}` comes before
              it. So it adds nothing.
          - after: ways[read][spelt] +=
            say: >-
              Keep this `{s[read - 1]}`, and it extends {many(ways[read - 1][spelt - 1], "way")} to
              spell `{t[:spelt - 1]}`. Cross it out, and `{t[:spelt]}` has the {ways[read -
              1][spelt]} from above. In all: {ways[read][spelt]}.
    closing:
      - >-
        The last cell counts the ways to spell all of `{t}` from all of `{s}`. So the answer is
        {returned}.
