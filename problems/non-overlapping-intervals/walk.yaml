input: intervals = [[0,9],[4,6],[1,3],[8,11],[2,5],[7,10],[3,4],[10,12]]
approaches:
  - id: earliest_end
    show:
      - name: input
        value: hidden if has(removed) else intervals
        as: list
      - name: by end
        value: "sorted(intervals, key=lambda it: it[1]) if has(removed) else hidden"
        as: list
        point: {next: turn(start)}
      - name: free_from
        value: free_from if has(start) else hidden
      - name: removed
    opening:
      - >-
        We want to remove as few intervals as we can, so that the rest do not overlap. That is the
        same as keeping as many as we can.
    chapters:
      - title: Keep what ends first
        steps:
          - after: removed, free_from =
            say: >-
              The sooner an interval ends, the more room it leaves for others. So we take them in
              order of their ends.
          - after: free_from = end
            when: turn(start) == 0
            say: >-
              Nothing ends before {[start, end]}, so no other first choice leaves more room. We keep
              it, and note its end in `free_from`: the next one that we keep must not start before
              {end}.
          - after: free_from = end
            when: start == old(free_from)
            say: >-
              {[start, end]} starts just where the last one kept ends. Touching is not overlapping,
              so we keep it too.
          - after: free_from = end
            say: >-
              {[start, end]} starts after {old(free_from)}, so it fits. Of all that fit, none ends
              sooner, so we keep it.
          - after: removed += 1
            say: >-
              {[start, end]} starts before {free_from}, so it overlaps the last one kept. Keeping it
              instead would gain no room, as it ends no sooner. So we remove it.
    closing:
      - >-
        Each choice left as much room as possible. We kept {len(intervals) - returned} of
        {len(intervals)}, so the answer is {returned}.
