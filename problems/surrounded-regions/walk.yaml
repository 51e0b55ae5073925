input: board = [["X","X","X","X","X"],["X","O","X","O","X"],["X","X","O","O","X"],["O","X","O","X","X"]]
tries:
  - board = [["X","X","X"],["X","O","X"],["X","X","X"]]
approaches:
  - id: from_the_border
    show:
      - {name: board, as: table, point: {}, mark: stack}
      - {name: stack, as: stack}
    opening:
      - >-
        An O survives only if a chain of Os joins it to the border. So we start at the border, find
        the survivors, and capture the rest.
    chapters:
      - title: Find what is safe
        steps:
          - after: stack.append
            when: row in (0, rows - 1) or col in (0, cols - 1)
            say: >-
              ({row}, {col}) is an O on the border, so it is safe. We write S there, and stack it,
              to look at its neighbours later.
          - after: stack.append
            say: >-
              ({row}, {col}) is an O beside a safe cell, so it has a way out too. It becomes S, and
              so cannot be stacked twice.
          - before: while stack
            when: not any("S" in it for it in board)
            say: We look all round the border, and find no O. So nothing is safe.
          - after: row, col = stack.pop
            when: >-
              any(0 <= y < rows and 0 <= x < cols and board[y][x] == "O"
                  for y, x in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)))
            say: We take ({row}, {col}) off the stack, and its safety spreads to any O next to it.
          - after: row, col = stack.pop
            say: >-
              We take ({row}, {col}) off the stack. No O is left above, below or beside it, so it
              saves nothing more.
      - title: Capture the rest
        steps:
          - after: line[col] =
            when: cell == "O"
            say: >-
              ({turn(line)}, {col}) is still an O, so no chain from the border reached it. It is
              captured.
          - after: line[col] =
            when: cell == "S"
            say: ({turn(line)}, {col}) was marked safe, so it turns back into an O.
    closing:
      - Every O that remains has a way to the border, and the board was changed in place.
