input: s1 = "tea", s2 = "teetslates"
approaches:
  - id: sliding_counts
    show:
      - {name: s1, as: list, point: {}}
      - {name: s2, as: list, point: {right: right}, window: ["max(0, right - len(s1) + 1)", right]}
      - name: counts
        as: table
        value: >-
          [[row[ord(c) - 97] for c in sorted(set(s1 + s2))] for row in (wanted, window)]
        rows: '["wanted", "window"]'
        columns: sorted(set(s1 + s2))
        point: {}
    opening:
      - >-
        Does `{s2}` hold the letters of `{s1}` side by side, in some order? Such a stretch has
        {many(len(s1), "letter")}, and the same count of each.
    chapters:
      - title: Slide a window of fixed width
        steps:
          - after: for right, letter
            when: right == 0
            say: >-
              We count the letters of `{s1}` once, in `wanted`. The other row will count a window of
              `s2`. Of the 26 letters, only those in use are drawn.
          - after: if window ==
            when: entered
            say: >-
              With `{letter}` in{f", and `{s2[right - len(s1)]}` out" if right >= len(s1) else ""},
              the two rows agree. So `{s2[right - len(s1) + 1:right + 1]}` has exactly the letters
              of `{s1}`.
          - after: if window ==
            when: right < len(s1) - 1
            say: >-
              `{letter}` comes in. With {right + 1} of its {len(s1)} letters, the window is too
              short to match, and nothing leaves yet.
          - after: if window ==
            when: right == len(s1) - 1
            say: >-
              `{letter}` fills the first window, `{s2[:right + 1]}`. The rows differ, so it is no
              match. To keep this width, a letter must leave whenever one comes in.
          - after: if window ==
            when: letter not in s1
            say: >-
              `{letter}` comes in, and `{s2[right - len(s1)]}` leaves. `{s1}` has no `{letter}`, so
              nothing can match until it has slid out again.
          - after: if window ==
            say: >-
              `{letter}` comes in, and `{s2[right - len(s1)]}` leaves; the other counts carry over.
              `{s2[right - len(s1) + 1:right + 1]}` is no match, as its count of `{next(c for c in
              s2[right - len(s1) + 1:right + 1] if window[ord(c) - 97] > wanted[ord(c) - 97])}` is
              too high.
    closing:
      - >-
        {"One match is enough, so the answer is true." if returned else "The window never reached
        the length of `s1`, so the answer is false." if len(s1) > len(s2) else "We tried every
        window of that length, and none matched. The answer is false."}
