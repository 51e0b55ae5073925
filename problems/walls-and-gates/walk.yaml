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
        A path is just as long when we walk it backwards. So we search outwards from the gates, all
        at once, and the nearest gets to each room first.
    chapters:
      - title: Spread from the gates
        steps:
          - after: queue = deque
            when: not queue
            say: There is no gate, so the search has nowhere to start.
          - after: queue = deque
            say: >-
              We queue every gate before taking any step, so that none gets a head start. Cells will
              leave the queue from its front, one at a time. Each is written as its row and column.
          - after: row, col = queue.popleft()
            when: >-
              not any(0 <= row + dr < rows and 0 <= col + dc < cols and rooms[row + dr][col + dc] ==
              ROOM for dr, dc in STEPS)
            say: >-
              Next out of the queue is ({row}, {col}). It has no unfilled room beside it, so it adds
              nothing.
          - after: row, col = queue.popleft()
            when: rooms[row][col] == GATE
            say: >-
              We take the gate at ({row}, {col}) from the front of the queue, and look for unfilled
              rooms beside it.
          - after: queue.append
            when: rooms[r][c] == 1
            say: >-
              ({r}, {c}) is next to the gate at ({row}, {col}), so it gets 1, and joins the back of
              the queue.
          - after: queue.append
            say: >-
              It is the turn of ({row}, {col}), {many(rooms[row][col], "step")} from a gate, so
              ({r}, {c}) gets {rooms[r][c]}. Every nearer cell has had its turn, so there is no
              shorter way.
    closing:
      - >-
        The queue is empty, so every room that can reach a gate has its distance. {"Any `·` is cut
        off, and keeps 2147483647." if any(2147483647 in line for line in rooms) else "No room was
        left out."}
