input: |-
  rooms = [[0,2147483647,2147483647,2147483647],
           [2147483647,-1,2147483647,0],
           [-1,2147483647,-1,2147483647]]
tries:
  - rooms = [[-1,2147483647]]
approaches:
  - id: all_gates_at_once
    show:
      - name: rooms
        as: table
        value: "[[{-1: '#', 2147483647: '·'}.get(cell, cell) for cell in line] for line in rooms]"
        point: {"row, col": "(row, col)"}
      - {name: queue, as: queue}
    opening:
      - >-
        Each room needs its steps to the nearest gate. We draw a gate as 0, a wall as `#`, and a
        room with no number yet as `·`.
      - >-
        The way out is as long as the way in. So we search outwards from the gates, all at once, and
        the nearest gets to each room first.
    chapters:
      - title: Spread from the gates
        steps:
          - after: queue = deque
            when: not queue
            say: There is no gate, so the search has nowhere to start.
          - after: queue = deque
            say: >-
              We queue every gate before taking any step, so that none gets a head start. This floor
              has {many(len(queue), "gate")}.
          - after: row, col = queue.popleft()
            when: >-
              not any(0 <= row + dr < rows and 0 <= col + dc < cols and rooms[row + dr][col + dc] ==
              ROOM for dr, dc in STEPS)
            say: >-
              ({row}, {col}) has no unfilled room beside it, so it adds nothing.
          - after: queue.append
            when: rooms[r][c] == 1
            say: >-
              ({r}, {c}) is next to the gate at ({row}, {col}), so it gets 1, and joins the back of
              the queue.
          - after: queue.append
            say: >-
              ({row}, {col}) is {many(rooms[row][col], "step")} from a gate, so ({r}, {c}) gets
              {rooms[r][c]}. Every nearer cell has had its turn, so there is no shorter way.
    closing:
      - >-
        The queue is empty, so every room that can reach a gate has its distance. {"Any `·` is cut
        off, and keeps 2147483647." if any(2147483647 in line for line in rooms) else "No room was
        left out."}
