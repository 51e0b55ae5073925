input: s = "axabcxab", t = "abc"
tries:
  - s = "Tart", t = "tt"
approaches:
  - id: grow_and_shrink
    show:
      - {name: s, as: list, point: {left: left, right: right}, window: [left, right]}
      - {name: needed, value: "{c: needed[c] for c in t}", point: {}}
      - {name: missing}
      - {name: best, value: "s[best_start:best_start + best_length]", when: best_length <= len(s)}
    opening:
      - >-
        We want the shortest stretch of `{s}` that holds all of `{t}`. A window will grow until it
        has everything, and then shrink until it does not.
    chapters:
      - title: Grow and shrink
        steps:
          - after: missing, left =
            say: >-
              The window starts empty. `needed` says how many of each letter it lacks, and `missing`
              is the total, {missing}, so that one test tells us when it is complete.
          - after: needed[letter] -=
            when: letter not in t
            say: >-
              `{letter}` is not in `t`, so it brings us no nearer. The window must take it in to get
              any further. We draw the needs only for the letters of `t`.
          - after: needed[letter] -=
            when: needed[letter] < 0
            say: >-
              The window had enough of `{letter}` already. Its need falls to {needed[letter]}, which
              means {-needed[letter]} to spare, and `missing` stays as it is.
          - after: needed[letter] -=
            when: missing == 0
            say: >-
              `{letter}` was the last letter missing, so `{s[left:right + 1]}` is complete. Growing
              further would only make it longer, so we try to shrink it.
          - after: needed[letter] -=
            say: >-
              The window lacked this `{letter}`, so `missing` falls to {missing}. It must still
              grow.
          - after: best_start, best_length = left
            say: >-
              `{s[left:right + 1]}` holds all of `t`, and with {many(best_length, "letter")} it is
              the shortest so far. We note it before anything leaves.
          - after: if right - left + 1 <
            when: not entered
            say: "`{s[left:right + 1]}` is no shorter than our best, so we do not note it."
          - after: left += 1
            when: missing
            say: >-
              The `{s[left - 1]}` that leaves was not spare, so the window is one letter short. Only
              the right edge can mend that.
          - after: left += 1
            say: >-
              `{s[left - 1]}` leaves on the left. It was {"a spare copy" if s[left - 1] in t else
              "never wanted"}, so the window is still complete.
    closing:
      - >-
        {f"The right edge has reached the end. Every complete window was shrunk as far as it would
        go, and the shortest was `{returned}`." if returned else "The right edge reached the end,
        and the window was never complete. So the answer is the empty string."}
