input: matrix = [[4,5,1],[3,2,6]]
approaches:
  - id: memoised
    show:
      - name: matrix
        as: table
        point: {"row, column": "(row, column)"}
        mark: calls((row, column))
      - name: lengths
        as: table
        value: >-
          [[it or "·" for it in line] for line in lengths]
        point: {}
    opening:
      - >-
        We want the longest path that rises at every step. It can never come back to a cell, so the
        best way on from a cell does not depend on how we got there.
    chapters:
      - title: Climb from every cell
        steps:
          - after: lengths = [[0]
            say: >-
              So `lengths` will hold the longest path that starts at each cell, and we work each out
              only once. Round brackets will show the cells of the climb that we are on.
          - after: if lengths[row][column] == 0
            when: entered and len(calls(row)) == 1
            say: >-
              The best path might start at this {matrix[row][column]}, which has no length yet. We
              look round it for larger neighbours.
          - after: if lengths[row][column] == 0
            when: entered
            say: >-
              We climb to {matrix[row][column]}. It has no length yet, so the cell that we came from
              must wait for it.
          - after: if lengths[row][column] == 0
            when: len(calls(row)) > 1
            say: >-
              We climb to {matrix[row][column]}, which has a stored length of
              {lengths[row][column]}. There is no need to go on from it again.
          - after: if lengths[row][column] == 0
            say: >-
              This {matrix[row][column]} is next to try as a start, but an earlier climb has found
              its length: {lengths[row][column]}.
          - after: lengths[row][column] = onward
            when: onward == 0
            say: >-
              No neighbour of {matrix[row][column]} is larger. A path from here is just this cell,
              so we store 1.
          - after: lengths[row][column] = onward
            say: >-
              Back at {matrix[row][column]}, the best larger neighbour starts a path of
              {many(onward, "cell")}. With this cell in front, we store {onward + 1}.
    closing:
      - >-
        A path may start anywhere, so the answer is the largest length: {returned}.
  - id: peel_layers
    show:
      - name: matrix
        as: table
        point: {}
        mark: layer
      - name: waits_for
        as: table
        value: "[[waits_for[y, x] for x in range(columns)] for y in range(rows)]"
        point: {}
    opening:
      - >-
        We want the longest path that rises at every step. We peel the grid from its low places
        upwards, and count the rounds.
    chapters:
      - title: Peel the layers
        steps:
          - after: layer = [cell
            say: >-
              Each cell waits for its smaller neighbours to go. The first layer is whatever waits
              for nothing: {listed([matrix[y][x] for y, x in layer])}.
          - after: waits_for[neighbour] -=
            when: waits_for[neighbour]
            say: >-
              {matrix[cell[0]][cell[1]]} goes, but its neighbour
              {matrix[neighbour[0]][neighbour[1]]} still waits for {many(waits_for[neighbour],
              "smaller cell")}.
          - after: next_layer.append
            say: >-
              {matrix[cell[0]][cell[1]]} goes, and was the last that
              {matrix[neighbour[0]][neighbour[1]]} waited for. So that joins the next layer.
          - after: rounds +=
            when: layer
            say: >-
              Round {rounds} is over. A path of {rounds + 1} cells ends at each cell of the next
              layer: {listed([matrix[y][x] for y, x in layer])}.
          - after: rounds +=
            say: >-
              Round {rounds} took the last of the cells, so no path is longer than that.
    closing:
      - >-
        The longest path lost one cell in each round, so its length is {returned}.
