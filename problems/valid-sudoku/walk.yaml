input: >-
  board = [["4",".",".",".","1",".",".",".","."], [".",".",".","3",".",".",".",".","."],
  [".",".","1",".",".",".",".",".","."], [".","8",".",".",".","7",".",".","."],
  [".",".",".",".","3",".",".",".","."], [".","5",".","7",".",".","6",".","."],
  [".",".",".",".",".",".",".",".","."], [".","3",".",".",".",".",".",".","."],
  [".",".",".",".",".",".",".",".","6"]]
approaches:
  - id: one_pass
    show:
      - name: board
        as: table
        point: {"cell": "(row, column) if cell != '.' else None"}
        mark: >-
          [(r, c) for r in range(9) for c in range(9) if cell != "." and r // 3 * 3 + c // 3 == box]
      - {name: row has, value: "sorted(map(int, rows[row]))", when: cell != ".", point: {}}
      - {name: column has, value: "sorted(map(int, columns[column]))", when: cell != ".", point: {}}
      - {name: box has, value: "sorted(map(int, boxes[box]))", when: cell != ".", point: {}}
    opening:
      - >-
        We need not solve the board, only look for a digit that is twice in a row, a column or a
        box. Blanks are skipped.
      - >-
        Each of the 9 rows, 9 columns and 9 boxes gets a set of the digits seen in it. All are
        numbered from 0, the boxes in reading order.
      - >-
        To find a cell's box, count 3 for each band of boxes above it, and 1 for each box to its
        left. That is `row // 3 * 3 + column // 3`.
    chapters:
      - title: Check each digit three ways
        steps:
          - after: box = row
            when: not any(rows)
            say: >-
              The first digit is {cell}, in row {row} and column {column}. Its box, marked here, is
              `{row} // 3 * 3 + {column} // 3`, or {box}. The sets are empty, so we will just note
              it in all three.
          - after: box = row
            when: cell in rows[row] or cell in columns[column] or cell in boxes[box]
            say: >-
              Next is the {cell} in row {row}, column {column} and box {box}. The set of its {"row"
              if cell in rows[row] else "column" if cell in columns[column] else "box"} has that
              digit already.
          - after: box = row
            when: any(cell in digits for digits in rows)
            say: >-
              We have met {cell} before, but not in row {row}, column {column} or box {box}. Only
              those three count, so this one is allowed.
          - after: box = row
            when: boxes[box]
            say: >-
              Row {row}, column {column} is in box {box}, whose set has
              {listed(sorted(boxes[box]))}. None of the three sets has {cell}, so we add it to each.
          - after: box = row
            say: >-
              This {cell} is the first digit in box {box}, and new to row {row} and column {column}.
              We note it in all three, for later cells to find.
          - after: return False
            say: >-
              {"The row and the column had no copy, and noted it. Only the box could catch this" if
              seen is boxes[box] else "That is a second"} {cell}. One clash spoils the board, and we
              stop.
    closing:
      - >-
        {"No digit was already in its row, its column or its box, so the board is valid." if
        returned else "The later of the two equal digits found the earlier one, and the answer is
        false."}
