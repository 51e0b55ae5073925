input: grid = [[1,0,0,1],[1,0,1,1],[0,1,0,1]]
approaches:
  - id: depth_first
    show:
      - name: grid
        as: table
        point: {"row, col": "(row, col)"}
        mark: "calls((row, col))"
    opening:
      - >-
        We want the size of the largest island. A search will sink each cell as it counts it, by
        writing 0 over it, so that none is counted twice.
      - >-
        We start a search at every cell, row by row. Water, or a step off the grid, counts 0, and is
        not shown. The marked cells are those whose calls are still open.
    chapters:
      - title: Sink and count
        steps:
          - after: grid[row][col] = 0
            when: len(set(calls((row, col)))) == 1
            say: >-
              The scan finds land at ({row}, {col}). No earlier search sank it, so it starts a new
              island. We sink it, and ask its four neighbours.
          - after: grid[row][col] = 0
            say: ({row}, {col}) is land next door, so it is the same island. We sink it, and go on.
          - after: return area +
            when: len(set(calls((row, col)))) == 1
            say: >-
              The search from ({row}, {col}) is over: 1 for this cell, and {returned - 1} from its
              neighbours. This island has an area of {returned}.
          - after: return area +
            when: returned == 1
            say: No land is left around ({row}, {col}), so it reports 1, for itself.
          - after: return area +
            say: >-
              The neighbours of ({row}, {col}) report {returned - 1} in all. It adds itself, and
              reports {returned}.
    closing:
      - >-
        {f"Each island was measured once, and the largest area was {returned}" if returned else
        "There was no land, so the answer is 0"}.
