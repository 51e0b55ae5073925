input: m = 3, n = 4
approaches:
  - id: table
    show:
      - name: paths
        as: table
        value: >-
          [[paths[r][c] if has(paths) and (r * c == 0 or has(column) and (r, c) <= (row, column))
          else "·" for c in range(n)] for r in range(m)]
        point: {"row, column": "(row, column)"}
        mark: "[(m - 1, n - 1)] if has(returned) else [(row - 1, column), (row, column - 1)]"
    opening:
      - >-
        We want to count the paths from the top left to the bottom right of this {m} by {n} grid,
        moving only right or down.
      - >-
        We need not list them. In each cell we write how many paths arrive there.
    chapters:
      - title: The edges
        steps:
          - after: paths = [[1]
            say: >-
              The only way to a cell in the top row or the first column is a straight line. So each
              of them holds 1.
      - title: Add the two ways in
        steps:
          - after: paths[row][column] =
            when: row == column == 1
            say: >-
              This cell has two ways in: right and then down, or down and then right. So it holds 1
              + 1 = 2.
          - after: paths[row][column] =
            when: (row, column) == (m - 1, n - 1)
            say: >-
              Every path to the goal ends with a move down or a move right, and never both. So we
              add: {paths[row - 1][column]} + {paths[row][column - 1]} = {paths[row][column]}.
          - after: paths[row][column] =
            when: column == 1
            say: >-
              We start the next row, now that the one above is ready. {paths[row - 1][column]} paths
              come down into this cell, and 1 comes from the left: {paths[row][column]} in all.
          - after: paths[row][column] =
            say: >-
              The cell above has {many(paths[row - 1][column], "path")}, and the cell on the left
              has {paths[row][column - 1]}. One more move brings each of those paths here, which
              makes {paths[row][column]}.
    closing:
      - >-
        The bottom right cell counts whole journeys, so the answer is {returned}.
