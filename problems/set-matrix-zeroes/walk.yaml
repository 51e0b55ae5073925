input: matrix = [[1,2,3,0,4],[5,0,6,7,8],[9,1,2,3,4]]
tries:
  - matrix = [[1,2],[0,3]]
approaches:
  - id: marks_in_place
    show:
      - name: matrix
        as: table
        point: {"row, column": "None if entered or has(returned) else (row, column)"}
        mark: "[] if entered or has(returned) else [(row, 0), (0, column)]"
      - name: clear_top
      - name: clear_left
    opening:
      - >-
        Each 0 must clear its row and its column. If we cleared at once, we could not tell new zeros
        from old ones.
      - >-
        So we first take notes of what to clear. To save space, the notes go in the top row and the
        left column.
    chapters:
      - title: Save the edges
        steps:
          - after: clear_top =
            say: >-
              Notes would hide whether the top row has a 0 of its own, so we look first. {"It has,
              so it must be cleared at the end" if clear_top else "It has none"}.
          - after: clear_left =
            say: >-
              The left column needs a flag too. {"It has a 0, so it must be cleared at the end" if
              clear_left else "It has no 0, so it will not be cleared as a whole"}.{" No cell lies
              off these two edges, so we need no notes." if min(rows, columns) == 1 else ""}
      - title: Take notes
        steps:
          - after: matrix[row][0] =
            say: >-
              There is a 0 at ({row}, {column}). We note it with a 0 at the start of row {row} and
              at the top of column {column}. Both cells had to become 0 anyway.
      - title: Clear the inside
        steps:
          - after: if matrix[row][0] == 0
            when: not entered
            say: >-
              Neither row {row} nor column {column} has a note, so this {matrix[row][column]} stays.
          - after: matrix[row][column] = 0
            when: old(matrix[row][column]) == 0
            say: >-
              The cell at ({row}, {column}) is 0 already. We read only the notes at the edges, so
              zeros inside cannot spread.
          - after: matrix[row][column] = 0
            when: matrix[row][0] == 0
            say: >-
              Row {row} starts with a 0, so its {old(matrix[row][column])} is cleared.
          - after: matrix[row][column] = 0
            when: original.matrix[0][column] == 0
            say: >-
              Column {column} had a 0 at its top from the start, and that serves as a note too. So
              the {old(matrix[row][column])} is cleared.
          - after: matrix[row][column] = 0
            say: >-
              Row {row} has no note, but column {column} has a 0 at its top. So the
              {old(matrix[row][column])} is cleared.
      - title: Clear the edges
        steps:
          - before: if clear_top
            when: not clear_top
            say: >-
              The top row had no 0 of its own, so we leave it.{" Each note in it stays 0, as its
              column had to be cleared." if 0 in matrix[0] else ""}
          - after: matrix[0][column] = 0
            when: column == columns - 1
            say: >-
              No note is left to read, so it is safe to wipe the edges. `clear_top` is true, so the
              whole top row becomes 0.
          - before: if clear_left
            when: not clear_left
            say: >-
              The left column had no 0 of its own, so we leave it.{" Each 0 in it belongs to a row
              that had to be cleared." if any(it[0] == 0 for it in matrix) else ""}
          - after: cells[0] = 0
            when: turn(cells) == rows - 1
            say: >-
              `clear_left` is true, and no note is left to read. So the whole left column becomes 0.
    closing:
      - >-
        Only the original zeros have spread, and all that we kept outside the matrix was two flags.
