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
        Only a longer window can improve the answer, so this one never shrinks. It may be as long as
        `highest`, the best count that any window has had, plus {many(k, "change")}.
    chapters:
      - title: Grow or slide
        steps:
          - after: if right - left
            when: not entered
            say: >-
              With `{letter}`, the length is {right - left + 1}. A count of {highest} and {many(k,
              "change")} can pay for that, so the window grows.
          - after: left += 1
            say: >-
              `{letter}` sets no new record: `highest` is still {highest}. So `{s[left - 1]}`
              leaves, and the window slides on at length {right - left + 1}, whether or not this
              stretch can be afforded.
    closing:
      - >-
        The window grew only when it could be paid for, so its last length, {returned}, is the
        answer.
