input: s = "abacbcdeffe"
approaches:
  - id: last_index
    show:
      - name: s
        as: list
        point: {at: at, end: end}
        window: [start, end]
        columns: range(len(s))
      - name: last
        mark: "[letter]"
      - name: lengths
        as: list
        point: {}
    opening:
      - >-
        We want to cut this string into as many pieces as we can, with all the copies of a letter in
        one piece.
    chapters:
      - title: Find where each letter ends
        steps:
          - after: last =
            say: >-
              A piece that holds a letter must reach that letter's last copy. So we first note the
              last index of each.
      - title: Stretch, then cut
        steps:
          - after: end = max(
            when: at == start and end > at
            say: >-
              A piece begins with `{letter}`. Its last copy is at index {end}, so we cannot cut
              before there.
          - after: end = max(
            when: at > start and end > old(end)
            say: >-
              The piece takes in `{letter}`, which goes on until {end}. A cut after {old(end)} would
              split it, so `end` moves out.
          - after: end = max(
            when: at < end and last[letter] == at
            say: >-
              This is the last `{letter}`, but we cannot cut yet: `{s[end]}` is in the piece too,
              and goes on until {end}.
          - after: end = max(
            when: at < end
            say: >-
              `{letter}` ends at {last[letter]}, which the piece must cover anyway. So `end` stays
              at {end}.
          - after: lengths.append
            when: start == end
            say: >-
              `{letter}` appears nowhere else, so it can be a piece by itself, of length 1.
          - after: lengths.append
            say: >-
              We have caught up with `end`, so no letter of `{s[start:end + 1]}` comes again. We cut
              at once, for a piece of length {lengths[-1]}.
    closing:
      - >-
        We cut at every place where it was allowed, so no answer has more than {many(len(returned),
        "piece")}. We return {returned}.
