input: intervals = [[0,1],[2,3],[4,6],[7,8],[10,12],[14,15],[17,18]], newInterval = [5,10]
tries:
  - intervals = [], newInterval = [1,2]
approaches:
  - id: three_runs
    show:
      - name: intervals
        as: list
        point: {at: at}
      - name: new
        value: "[[start, end] if has(start) else newInterval]"
        as: list
        point: {}
      - name: merged
        as: list
        point: {}
    opening:
      - >-
        We want to add {newInterval} to a sorted list, and join it with every interval that it
        touches.
      - >-
        Because the list is sorted, any that it touches stand together. So we copy the intervals on
        its left, let it absorb those that it touches, and copy the rest.
    chapters:
      - title: Copy those before it
        steps:
          - after: merged, at =
            when: not intervals
            say: >-
              The list is empty, so there is nothing to copy and nothing to absorb.
          - after: merged.append(intervals[at])
            nth: 1
            say: >-
              {intervals[at]} ends before the new interval starts at {start}. They share no point,
              so it is copied as it is.
      - title: Absorb those that meet it
        steps:
          - after: while at < len(intervals) and intervals[at][0]
            when: entered and intervals[at][0] == end
            say: >-
              {intervals[at]} starts just where the new interval ends. One shared point is enough,
              so they must join.
          - after: while at < len(intervals) and intervals[at][0]
            when: entered
            say: >-
              {intervals[at]} neither ends before {start} nor starts after {end}. So it meets the
              new interval.
          - after: end = max(
            when: start < intervals[at][0] and end > intervals[at][1]
            say: >-
              It lies inside {[start, end]}, so absorbing it moves neither end.
          - after: end = max(
            say: >-
              We keep the smaller start and the larger end, so {[start, end]} covers both. We hold
              it back, in case another meets it too.
          - after: merged.append([start
            when: at < len(intervals)
            say: >-
              {intervals[at]} starts after {end}, and so does all that follows. So {[start, end]}
              can grow no more, and takes its place.
          - after: merged.append([start
            say: >-
              No interval is left that could meet {[start, end]}, so it goes in last.
      - title: Copy the rest
        steps:
          - after: merged.append(intervals[at])
            nth: 2
            say: >-
              {intervals[at]} lies beyond the new interval, so it is copied with no test.
    closing:
      - >-
        The result has {many(len(returned), "interval")}. We added from left to right, so it needs
        no sort.
