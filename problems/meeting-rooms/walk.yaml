input: intervals = [[7,10],[0,1],[4,5],[12,13],[1,2],[9,11],[3,4],[5,6]]
tries:
  - intervals = []
  - intervals = [[1,2],[2,3]]
approaches:
  - id: sort_by_start
    show:
      - name: input
        value: hidden if has(free_from) else intervals
        as: list
      - name: by start
        value: sorted(intervals) if has(free_from) else hidden
        as: list
        point: {next: turn(start)}
      - name: free_from
    opening:
      - >-
        We want to know whether one person can go to every meeting. One clash is enough to say no.
    chapters:
      - title: Live through the day
        steps:
          - after: free_from = 0
            when: not intervals
            say: >-
              There are no meetings, so there is nothing to check.
          - after: free_from = 0
            say: >-
              We sort the meetings by start, as a diary would. Then there is only one thing to
              remember: when we are next free.
          - after: free_from = end
            when: turn(start) == 0
            say: >-
              Nothing starts before {[start, end]}, so we can go to it. It keeps us busy until
              {end}.
          - after: free_from = end
            when: start == old(free_from)
            say: >-
              {[start, end]} starts at the very moment when the last meeting ends. That is allowed,
              so we go straight on, until {end}.
          - after: free_from = end
            say: >-
              We have been free since {old(free_from)}, so we are in time for {[start, end]}. All
              earlier meetings are over, so only its end matters from here.
          - after: return False
            say: >-
              {[start, end]} starts at {start}, but we are in {sorted(intervals)[turn(start) - 1]}
              until {free_from}. We cannot be in both.
    closing:
      - >-
        {"With no meetings, nothing can clash. The answer is true." if not intervals else "We were
        free in time for every meeting, so no two clash. The answer is true." if returned else "No
        other meeting can undo that clash, so we stop here. The answer is false."}
