input: s = "abcbdae"
approaches:
  - id: last_seen
    show:
      - {name: s, as: list, point: {left: left, right: right}, window: [left, right]}
      - {name: last_seen}
      - {name: longest}
    opening:
      - >-
        We want the longest stretch of `{s.replace(" ", "␣")}` in which no character repeats.
      - >-
        Keep a window that is free of repeats. Its right edge takes one new character at a time,
        and its left edge moves only when it must.
    chapters:
      - title: Slide the window
        steps:
          - after: left = max(
            when: left > old(left)
            say: >-
              The window would hold `{character}` twice, so `left` jumps past the first one, to
              index {left}.
          - after: left = max(
            say: >-
              We have met `{character}` before, at index {last_seen[character]}, but that is
              outside the window. So `left` stays: going back could let a repeat in.
          - after: longest = max(
            when: right == 0
            say: >-
              One character cannot repeat, so `{character}` is the first window. We note where it
              is, in case it comes again.
          - after: longest = max(
            when: longest > old(longest)
            say: >-
              `{s[left:right + 1].replace(" ", "␣")}` has no repeat, and with {longest} characters
              it is the longest window so far.
          - after: longest = max(
            say: >-
              The best stretch that ends here is `{s[left:right + 1].replace(" ", "␣")}`, which does
              not beat {longest}.
    closing:
      - >-
        Every stretch ends somewhere, and we have seen the best one for each end. So the answer is
        {returned}, after one pass.
