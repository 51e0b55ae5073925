input: matrix = [[1,4,6,9],[12,15,18,20],[23,27,31,35]], target = 20
tries:
  - matrix = [[1,4],[6,9]], target = 5
approaches:
  - id: one_long_row
    show:
      - name: matrix
        point: {middle: "divmod(middle, width) if low <= middle <= high else None"}
      - name: as one row
        value: "[it for row in matrix for it in row]"
        point: {low: low, middle: "middle if low <= middle <= high else None", high: high}
        window: [low, high]
    opening:
      - >-
        We are looking for {target}. Read like the lines of a page, the cells make one sorted row.
        We draw that row, but the code never builds it.
    chapters:
      - title: Search the positions
        steps:
          - after: low, high = 0
            say: >-
              We number the cells from 0 to {high} in reading order. The target could be at any of
              those positions.
          - after: cell = matrix
            say: >-
              {f"The middle of positions {low} to {high} is" if low < high else "The only position
              left is"} {middle}. That is {many(middle // width, "full row")} of {width}, and
              {middle % width} more: row {middle // width}, column {middle % width}, which holds
              {cell}.
          - after: return True
            say: >-
              {cell} is the target, so we can stop.
          - after: low = middle + 1
            say: >-
              {cell} is less than {target}, and no earlier cell is larger, in any row. So `low`
              moves past it, which leaves {many(high - low + 1, "cell")}.
          - after: high = middle - 1
            say: >-
              {cell} is more than {target}, and no later cell is smaller, in any row. So `high`
              moves to just before it, which leaves {many(high - low + 1, "cell")}.
          - after: return False
            say: No position is left where {target} could be.
    closing:
      - >-
        The answer is {"true" if returned else "false"}. It was a plain binary search, with a
        division to turn each position into a cell.
