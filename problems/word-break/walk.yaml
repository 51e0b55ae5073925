input: s = "carpets", wordDict = ["car","carp","pet","pets"]
tries:
  - s = "aaa", wordDict = ["a","aa"]
approaches:
  - id: reachable
    show:
      - name: wordDict
        point: {}
      - name: is_reached
        as: table
        value: '[range(len(s) + 1), ["✓" if it else "·" for it in is_reached]]'
        rows: '["place", "tick"]'
        columns: '[*s, "end"]'
        point: {}
        mark: "[(1, len(s) if has(returned) else start)]"
      - name: s
        when: not has(is_reached)
    opening:
      - >-
        We want to cut `{s}` into words. Call the gap before each letter a place, and the end one
        more.
      - >-
        It does not matter which words get us to a place, only whether some can. So we will tick
        each place that whole words lead up to.
    chapters:
      - title: Spread the ticks
        steps:
          - after: is_reached = [True]
            say: >-
              A tick under a letter means that a word may begin there. Place 0 gets one for free, as
              nothing comes before it.
          - after: if not is_reached[start]
            when: entered
            say: >-
              Place {start} has no tick: `{s[:start]}` cannot be cut into words. So we need not look
              for a word here.
          - after: if not is_reached[start]
            when: not any(s.startswith(it, start) for it in words)
            say: >-
              Place {start} has a tick, but no word fits at the front of `{s[start:]}`. This way is
              a dead end.
          - after: if not is_reached[start]
            say: >-
              Place {start} has a tick, so we look up the pieces that begin here. None longer than
              {many(longest, "letter")} can be a word.
          - after: is_reached[end] = True
            when: old(is_reached[end])
            say: >-
              `{s[start:end]}` is a word, but place {end} has its tick already. A second way there
              adds no work.
          - after: is_reached[end] = True
            when: end == len(s)
            say: >-
              `{s[start:end]}` is a word, and it takes us to the very end of the string.
          - after: is_reached[end] = True
            say: >-
              `{s[start:end]}` is a word, so place {end} gets a tick. We do not commit to it: it is
              just one more place to go on from.
    closing:
      - >-
        {"The end has a tick, so whole words spell the string: true" if returned else "We went on
        from every tick, and never reached the end: false"}.
