input: s1 = "ab", s2 = "aca", s3 = "acaab"
tries:
  - s1 = "a", s2 = "b", s3 = "a"
  - s1 = "a", s2 = "b", s3 = "ab"
approaches:
  - id: table
    show:
      - name: s1
        when: not has(fits)
      - name: s2
        when: not has(fits)
      - name: s3
        as: list
        point: {last: last if last >= 0 else None}
      - name: fits
        as: table
        value: >-
          [[("✓" if it else "-") if (r, c) <= ((used1, used2) if has(used2) else (0, 0)) else "·"
          for c, it in enumerate(row)] for r, row in enumerate(fits)]
        rows: >-
          ["none", *s1]
        columns: >-
          ["none", *s2]
        point: {}
        mark: >-
          [(used1, used2)] if has(returned) else [it for it in ((used1 - 1, used2), (used1, used2 -
          1)) if min(it) >= 0]
    opening:
      - >-
        We want to spell `s3` by taking letters from the fronts of `s1` and `s2`. All that matters
        on the way is how many we have taken from each.
    chapters:
      - title: Set out
        steps:
          - after: return False
            say: >-
              `s1` and `s2` have {many(len(s1) + len(s2), "letter")} between them, but `s3` has
              {len(s3)}. Each letter must be used exactly once, so it cannot work.
          - after: fits[0][0]
            say: >-
              A step down takes a letter of `s1`, and a step right one of `s2`. A cell gets a tick
              if we can reach it while spelling `s3`, and a dash if not. We start in the corner,
              with nothing taken.
      - title: Step down or right
        steps:
          - after: fits[used1][used2] = True
            nth: 2
            when: old(fits[used1][used2])
            say: >-
              Either string can give the last `{s3[last]}` of `{s3[:last + 1]}`, from a ticked cell.
              Two routes meet here, and go on as one.
          - after: fits[used1][used2] = True
            nth: 2
            say: >-
              The cell on the left has a tick, and `s2` offers the `{s3[last]}` that we need. A step
              right spells `{s3[:last + 1]}`.
          - after: if used2 > 0
            when: not entered and last >= 0 and fits[used1][used2]
            say: >-
              The cell above has a tick, and `s1` offers the `{s3[last]}` that we need. A step down
              spells `{s3[:last + 1]}`.
          - after: if used2 > 0
            when: not entered and used1 > 0 and fits[used1 - 1][used2]
            say: >-
              From the tick above, `s1` offers `{s1[used1 - 1]}`, but we need `{s3[last]}`. {f"From
              the tick on the left, `s2` offers `{s2[used2 - 1]}`, which is wrong too" if used2 and
              fits[used1][used2 - 1] else "There is no tick on the left to come from"}.
          - after: if used2 > 0
            when: not entered and used2 > 0 and fits[used1][used2 - 1]
            say: >-
              From the tick on the left, `s2` offers `{s2[used2 - 1]}`, but we need `{s3[last]}`.
              There is no tick above to come from.
          - after: if used2 > 0
            when: not entered and last >= 0
            say: >-
              No tick lies above or to the left, so we cannot get here with {used1} from `s1` and
              {used2} from `s2`.
    closing:
      - >-
        {"The last cell has a tick, so a route uses up both strings and spells `s3`: true" if
        returned else "No way of taking all the letters spells `s3`, so the answer is false"}.
