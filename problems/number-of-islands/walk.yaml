input: grid = [["1","0","1","0"],["1","1","1","0"],["1","0","0","1"]]
approaches:
  - id: breadth_first
    show:
      - {name: grid, as: table, point: {"row, col": "(row, col)"}, mark: queue}
      - {name: queue, as: queue}
      - {name: islands}
    opening:
      - >-
        We want to count islands, and not cells of land. So each island must be counted at just one
        of its cells.
      - >-
        We read the grid row by row. At the first cell of an island we count it, and then sink all
        of it, by turning its 1s into 0s. So we cannot meet it again. A cell is named (row, column).
    chapters:
      - title: Count and sink
        steps:
          - after: islands += 1
            when: islands == 1
            say: The scan meets its first land, at ({row}, {col}). That is island 1.
          - after: islands += 1
            say: >-
              The scan goes on, and finds land at ({row}, {col}). Had it been joined to an earlier
              island, it would have sunk with it. So this is island {islands}.
          - after: queue = deque
            say: >-
              We sink ({first_row}, {first_col}), and queue it. The queue holds the cells whose
              neighbours we have yet to check.
          - after: row, col = queue.popleft()
            when: >-
              not any(0 <= row + dr < rows and 0 <= col + dc < cols
                      and grid[row + dr][col + dc] == "1" for dr, dc in STEPS)
            say: >-
              ({row}, {col}) leaves the queue. No land is left above, below or beside it, so it adds
              nothing.
          - after: row, col = queue.popleft()
            say: ({row}, {col}) is at the front of the queue. We take it out, and look round it.
          - after: queue.append
            say: >-
              From ({row}, {col}) we see land {"above" if down < 0 else "below" if down else
              "on the left" if across < 0 else "on the right"}, so ({r}, {c}) is the same island. It
              sinks as it joins the queue, and so cannot join twice.
          - after: sink(row, col)
            say: >-
              The queue is empty, so all of island {islands} is under water. The scan picks up where
              it stopped.
    closing:
      - >-
        The scan is over, and no land is left. Each search sank exactly one island, so the answer is
        {returned}.
