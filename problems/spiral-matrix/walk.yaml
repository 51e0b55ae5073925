input: matrix = [[1,2,3,4,5],[6,7,8,9,10],[11,12,13,14,15]]
tries:
  - matrix = [[1,2],[3,4]]
  - matrix = [[1],[2],[3]]
approaches:
  - id: shrinking_bounds
    show:
      - name: matrix
        as: table
        point: {"top, left": "(top, left)", "bottom, right": "(bottom, right)"}
        # All that lies outside the bounds has been read.
        mark: >-
          [(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))
           if not (top <= r <= bottom and left <= c <= right)]
      - {name: order, as: list, point: {}}
      # A bound that has left the matrix takes its partner's arrow with it.
      - name: bounds
        value: "[top, bottom, left, right]"
        as: list
        columns: "['top', 'bottom', 'left', 'right']"
        point: {}
        when: top == len(matrix) or left == len(matrix[0]) or min(bottom, right) < 0
    opening:
      - We want to read the matrix clockwise, from the top left corner inwards.
      - >-
        Take a whole side off a rectangle, and a smaller rectangle is left. So four bounds are
        enough to say which cells are still unread.
    chapters:
      - title: Peel the sides
        steps:
          - after: while top <= bottom
            when: entered
            say: >-
              What is unread is a rectangle of {many(bottom - top + 1, "row")} and {many(right -
              left + 1, "column")}. A lap begins at its top left corner, on {matrix[top][left]}.
          - after: while top <= bottom
            say: Two bounds have crossed, so there is no rectangle left for another lap.
          - after: top += 1
            say: >-
              Along the top we read {listed(matrix[top - 1][left:right + 1])}. That row is used up,
              so `top` moves down, and the next side will not repeat the corner.
          - after: right -= 1
            when: top > bottom
            say: The right side would be next, but no row is left, so it gives nothing.
          - after: right -= 1
            say: >-
              Down the right side we read {listed(it[right + 1] for it in matrix[top:bottom + 1])}.
              That column is used up, so `right` moves in.
          - after: break
            say: >-
              {"`top` has passed `bottom`" if top > bottom else "`right` has passed `left`"}: the
              rectangle was a single {"row" if top > bottom else "column"}. We stop here, since the
              way back could lead over cells that we have just read.
          - after: bottom -= 1
            say: >-
              Cells remain, so we go back along the bottom, and read {listed(matrix[bottom +
              1][left:right + 1][::-1])}. Then `bottom` moves up.
          - after: left += 1
            when: top > bottom
            say: No row is left between `top` and `bottom`, so the left side gives nothing.
          - after: left += 1
            say: >-
              Up the left side we read {listed(it[left - 1] for it in matrix[top:bottom +
              1][::-1])}, and stop below the row where the lap began. Then `left` moves in.
    closing:
      - >-
        Each cell was read just before a bound moved past it. So we have {many(len(returned),
        "number")}, with none missed and none twice.
