input: intervals = [[8,10],[1,4],[15,18],[2,3],[12,13],[4,6],[9,11],[13,16]]
approaches:
  - id: sort_by_start
    show:
      - {name: input, value: intervals, as: list, when: not has(merged)}
      - name: sorted
        value: sorted(intervals)
        when: has(merged)
        as: list
        point: {current: turn(start)}
      - {name: merged, as: list, point: {}}
    opening:
      - We want to join all intervals that share a point, even if it is only an end.
      - >-
        Two that belong together may be far apart in the list. In order of start, all that belong
        together come in one run, since nothing later can reach back over a gap.
    chapters:
      - title: Sweep from the left
        steps:
          - after: "merged: list"
            say: >-
              So we take them sorted by start. Each one can then only extend the last interval of
              `merged`, or begin a new one.
          - after: merged.append
            when: len(merged) == 1
            say: >-
              Nothing starts before {[start, end]}, so it opens the first merged interval. Its end
              may still grow.
          - after: merged.append
            say: >-
              {[start, end]} starts after {merged[-2][1]}, and so does all that follows. So
              {merged[-2]} is finished, and a new interval begins.
          - after: merged[-1][1] =
            when: end <= old(merged[-1][1])
            say: >-
              {[start, end]} lies inside {merged[-1]}. We keep the larger end, {merged[-1][1]}, so
              that the merged interval never shrinks.
          - after: merged[-1][1] =
            when: start == old(merged[-1][1])
            say: >-
              {[start, end]} starts just where {old(merged[-1])} ends. One shared point is enough,
              so they become {merged[-1]}.
          - after: merged[-1][1] =
            say: >-
              {[start, end]} starts before {old(merged[-1])} ends, and goes further. So the end
              moves out to {end}.
    closing:
      - >-
        After the sort, we only ever looked at the last merged interval. That leaves
        {many(len(returned), "interval")}{", and no point is in two of them" if len(returned) > 1
        else ""}.
