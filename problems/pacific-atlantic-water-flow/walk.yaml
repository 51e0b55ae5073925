input: heights = [[1,2,2,6],[2,5,2,4],[7,4,1,3]]
approaches:
  - id: uphill
    show:
      - name: heights
        as: table
        point: {"row, col": "(row, col) if has(stack) and not has(returned) else None"}
      - name: reached
        as: table
        value: >-
          [["~" if (y, x) in reached else "·" for x in range(cols)] for y in range(rows)]
        point: {}
      - name: drains to
        as: table
        value: >-
          [[("P" if (y, x) in pacific else "") + ("A" if (y, x) in atlantic else "")
            or "·" for x in range(cols)] for y in range(rows)]
    opening:
      - >-
        The Pacific lies above and to the left, and the Atlantic below and to the right. We want the
        cells whose water can reach both.
      - >-
        We follow the water backwards. From each shore we climb, and put a ~ on every cell that
        could drain down to it.
    chapters:
      - title: Climb from each ocean
        steps:
          - after: stack = list(reached)
            when: shore_row == 0 and shore_col == 0 and rows * cols > 1
            say: The top row and the left column touch the Pacific, so its climb starts from them.
          - after: stack = list(reached)
            when: rows * cols > 1
            say: >-
              The Atlantic gets fresh marks. Its climb starts from the bottom row and the right
              column.
          - after: stack = list(reached)
            say: The only cell touches this ocean, so the climb starts and ends there.
          - after: if heights[r][c] >=
            when: not entered
            say: >-
              The {heights[r][c]} at ({r}, {c}) is lower than the {heights[row][col]} at ({row},
              {col}), so its water cannot come this way.
          - after: stack.append
            when: heights[r][c] == heights[row][col]
            say: >-
              ({r}, {c}) is level with ({row}, {col}). Water crosses level ground, so we mark it
              too.
          - after: stack.append
            say: >-
              Water runs from the {heights[r][c]} at ({r}, {c}) down to the {heights[row][col]} at
              ({row}, {col}), and on to this ocean. We mark it, and will climb on from it.
          - after: return reached
            say: >-
              There is nowhere left to climb. This ocean gets water from
              {many(len(reached), "cell")}.
    closing:
      - >-
        The answer is what both climbs reached: {many(len(returned), "cell")}, with both a P and an
        A.
