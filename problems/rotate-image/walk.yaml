input: matrix = [[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,15,16]]
approaches:
  - id: two_reflections
    show:
      - name: matrix
        as: table
        point: {}
    opening:
      - >-
        We want to turn the matrix a quarter clockwise, so that its top row becomes its right
        column.
      - >-
        Moving a cell straight to its new place would overwrite another. But two reflections make
        the same turn, and a reflection only swaps pairs of cells.
    chapters:
      - title: Turn rows into columns
        steps:
          - after: matrix[column][row] =
            when: row == 0 and column == 1
            say: >-
              First we reflect in the diagonal from the top left. A cell's row and column trade
              places, so {above} at (0, 1) swaps with {matrix[0][1]} at (1, 0).
          - after: matrix[column][row] =
            when: column == row + 1
            say: >-
              In row {row} we start to the right of the diagonal, as the pairs to its left are
              swapped already. So {above} swaps with {matrix[row][column]}.
          - after: matrix[column][row] =
            when: column == len(matrix) - 1
            say: >-
              {above} swaps with {matrix[row][column]}. With that, all that was row {row} has become
              column {row}.
          - after: matrix[column][row] =
            say: >-
              The mirror image of ({row}, {column}) is ({column}, {row}), so {above} swaps with
              {matrix[row][column]}.
      - title: Mirror each row
        steps:
          - after: cells.reverse
            when: len(matrix) == 1
            say: >-
              A single cell has nothing to swap with, so both reflections leave it where it is.
          - after: cells.reverse
            when: turn(cells) == 0
            say: >-
              The old top row is the left column, but should be the right one. So we reverse each
              row. Reversing row 0 takes {cells[-1]} to the top right corner.
          - after: cells.reverse
            say: >-
              Reversing row {turn(cells)} takes {cells[-1]} to the right column. The row is the old
              column {turn(cells)}, read from the bottom up.
    closing:
      - >-
        The old top row runs down the right side. Every move was a swap, so we needed no second
        matrix.
