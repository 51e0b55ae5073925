input: s = "ABBCBBA", k = 1
tries:
  - s = "AAABB", k = 0
approaches:
  - id: shrinking_window
    show:
      - {name: s, as: list, point: {left: left, right: right}, window: [left, right]}
      - {name: counts, point: {}}
      - {name: longest}
    opening:
      - >-
        We want the longest stretch that we can turn into one letter, with at most {many(k,
        "change")}.
      - >-
        It is cheapest to keep a stretch's commonest letter, and change the rest. So its cost is its
        length minus that letter's count.
      - >-
        We keep one stretch, the window, and the counts of its letters. It takes in each letter on
        the right, and drops letters on the left while it costs more than {k}.
    chapters:
      - title: Grow, and shrink when too costly
        steps:
          - after: counts[letter] +=
            when: right - left + 1 - max(counts.values()) > k
            say: >-
              With the new `{letter}`, the window is {right - left + 1} long, and its highest count
              is {max(counts.values())}. It would need {many(right - left + 1 -
              max(counts.values()), "change")}, which is too many.
          - after: left += 1
            when: right - left + 1 - max(counts.values()) > k
            say: >-
              We drop `{s[left - 1]}` on the left. But the highest count falls along with the
              length, so the cost is still {right - left + 1 - max(counts.values())}.
          - after: left += 1
            say: >-
              We drop `{s[left - 1]}` on the left, and the cost is down to {right - left + 1 -
              max(counts.values())}. We can afford `{s[left:right + 1]}`, so `left` stops here.
          - after: longest = max
            when: longest > old(longest) and max(counts.values()) == longest
            say: >-
              `{s[left:right + 1]}` is all one letter, and costs nothing. Its length, {longest}, is
              the best so far.
          - after: longest = max
            when: longest > old(longest)
            say: >-
              In `{s[left:right + 1]}` we keep each `{max(counts, key=counts.get)}`, and change
              {many(longest - max(counts.values()), "letter")}. That is allowed, so the best length
              rises to {longest}.
          - after: longest = max
            # Only if `left` stayed in this round: the start before it was too costly already.
            when: >-
              left == 0 or right - left + 1 - max(map(s[left - 1:right].count, s)) > k
            say: >-
              We can afford `{s[left:right + 1]}` as it is, but it does not beat {longest}.
    closing:
      - >-
        For each right end, we had the longest window that we could afford. The best of them has
        length {returned}.
  - id: growing_window
    show:
      - {name: s, as: list, point: {left: left, right: right}, window: [left, right]}
      - {name: counts, point: {}}
      - {name: highest}
    opening:
      - >-
        A window is a stretch of `s`. To make it all one letter, we keep its commonest letter and
        change the rest. We may make {many(k, "change")}.
      - >-
        `highest` is the most copies of one letter that any window has held, so a length of
        `highest` + {k} is the limit. Only a longer window can improve the answer, so ours never
        shrinks.
    chapters:
      - title: Grow or slide
        steps:
          - after: if right - left
            when: not entered
            say: >-
              With `{letter}`, the length is {right - left + 1}. We can keep {many(highest,
              "letter")} and change {right - left + 1 - highest or "none"}, which is allowed, so the
              window grows.
          - after: left += 1
            say: >-
              With `{letter}`, the length would be {right - left + 2}, over the limit of {highest} +
              {k}. So `{s[left - 1]}` leaves, and we slide. This stretch need not work: an earlier
              one of length {right - left + 1} did.
    closing:
      - >-
        The window grew only when its letters could all be made the same, so its last length,
        {returned}, is the answer.
