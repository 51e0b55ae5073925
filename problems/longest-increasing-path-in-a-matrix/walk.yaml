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
        value: >-
          [[waits_for[y, x] if waits_for[y, x] or (y, x) in layer or has(next_layer) and (y, x) in
          next_layer else "·" for x in range(columns)] for y in range(rows)]
        point: {}
    opening:
      - >-
        We want the longest path that rises at every step. In each round we peel off a layer: the
        cells with no smaller neighbour left.
      - >-
        A rising path can lose only its lowest cell in a round. So the number of rounds will measure
        the longest one.
    chapters:
      - title: Peel the layers
        steps:
          - after: layer = [cell
            say: >-
              `waits_for` counts each cell's smaller neighbours, and will show a dot once the cell
              has gone. The first layer waits for nothing: {listed([matrix[y][x] for y, x in
              layer])}.
          - after: waits_for[neighbour] -=
            when: waits_for[neighbour]
            say: >-
              The {matrix[cell[0]][cell[1]]} in row {cell[0]}, column {cell[1]} goes, but its
              neighbour {matrix[neighbour[0]][neighbour[1]]} still waits for
              {many(waits_for[neighbour], "smaller cell")}.
          - after: next_layer.append
            say: >-
              With the {matrix[cell[0]][cell[1]]} in row {cell[0]}, column {cell[1]} going, its
              neighbour {matrix[neighbour[0]][neighbour[1]]} has nothing left to wait for, and joins
              the next layer.
          - after: rounds +=
            when: layer
            say: >-
              Round {rounds} is over. A path of {rounds + 1} cells ends at each cell of the next
              layer: {listed([matrix[y][x] for y, x in layer])}.
          - after: rounds +=
            say: >-
              Round {rounds} took the last of the cells, so no path has more than {many(rounds,
              "cell")}.
    closing:
      - >-
        The longest path lost one cell in each round, so its length is {returned}.
