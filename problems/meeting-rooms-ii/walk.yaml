input: intervals = [[5,8],[1,10],[12,14],[2,4],[8,11],[6,9]]
approaches:
  - id: heap_of_ends
    show:
      - name: input
        value: hidden if has(free_from) else intervals
        as: list
      - name: by start
        value: sorted(intervals) if has(free_from) else hidden
        as: list
        point: {next: turn(start)}
      - name: free_from
        value: sorted(free_from)
        as: list
        point: {}
    opening:
      - >-
        We want the fewest rooms that hold all the meetings. We will hand rooms out as the meetings
        begin, and open one only when we must.
    chapters:
      - title: Hand out the rooms
        steps:
          - after: "free_from: list"
            say: >-
              For each room, we keep the time when it comes free. A heap gives us the earliest of
              those times; it is drawn here as a sorted list.
          - after: if free_from and
            when: entered and free_from[0] == start
            say: >-
              {[start, end]} starts just as a room comes free, at {start}. That is soon enough, so
              it can have that room.
          - after: if free_from and
            when: entered
            say: >-
              A room has been free since {free_from[0]}, so {[start, end]} can have it. Its own end
              will replace the {free_from[0]} in the heap.
          - after: if free_from and
            when: free_from
            say: >-
              {[start, end]} starts at {start}, and no room comes free before {free_from[0]}. So
              every room is busy, and we must open another.
          - after: heappush(
            when: turn(start) == 0
            say: >-
              Nothing starts before {[start, end]}, so it opens the first room, which is busy until
              {end}.
          - after: heappush(
            say: >-
              {[start, end]} keeps its room until {end}, so {end} goes into the heap.
              {many(len(free_from), "room is", "rooms are")} open.
    closing:
      - >-
        The heap has one time for each room, and we opened a room only when none was free. So the
        answer is {returned}.
  - id: starts_and_ends
    show:
      - name: input
        value: hidden if has(starts) else intervals
        as: list
      - name: starts
        as: list
        point: {start: turn(start)}
      - name: ends
        as: list
        point: {next_end: next_end}
      - name: rooms
    opening:
      - >-
        We want the fewest rooms that hold all the meetings. To count rooms, we need not know which
        meeting is in which.
    chapters:
      - title: Match starts with ends
        steps:
          - after: rooms = next_end = 0
            say: >-
              So we sort the starts and the ends separately. An end frees a room for one meeting
              that starts then or later, and is then spent. `next_end` points at the first unspent
              end.
          - after: next_end += 1
            say: >-
              A meeting ends at {ends[next_end - 1]}, in time for the one that starts at {start}.
              Its room is used again, so that end is spent.
          - after: rooms += 1
            say: >-
              A meeting starts at {start}, but the first unspent end is {ends[next_end]}. No room is
              free, so we open room {rooms}.
    closing:
      - >-
        We opened a room only when none was free, so the answer is {returned}.
