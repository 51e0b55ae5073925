input: text1 = "sea", text2 = "east"
tries:
  - text1 = "ab", text2 = "ac"
approaches:
  - id: table
    show:
      - name: text1
        when: not has(longest)
      - name: text2
        when: not has(longest)
      - name: longest
        as: table
        value: >-
          [[it if r * c == 0 or has(column) and (r, c) <= (row, column) else "·" for c, it in
          enumerate(line)] for r, line in enumerate(longest)]
        rows: >-
          ["-", *text1]
        columns: >-
          ["-", *text2]
        point: {}
        mark: >-
          [(row, column)] if has(returned) else [(row - 1, column - 1)] if text1[row - 1] ==
          text2[column - 1] else [(row - 1, column), (row, column - 1)]
    opening:
      - >-
        We want the most letters that `{text1}` and `{text2}` share, in the same order.
      - >-
        We solve it for every pair of beginnings, by looking at their last letters. If those match,
        we pair them. If not, we drop one of them, whichever leaves more.
    chapters:
      - title: Start from nothing
        steps:
          - after: longest = [[0]
            say: >-
              A cell is the answer for `{text1}` up to its row's letter, and `{text2}` up to its
              column's. The label `-` is the empty beginning, which shares nothing, so its cells
              hold 0.
      - title: Pair or drop
        steps:
          - after: longest[row][column] = longest[
            say: >-
              `{text1[:row]}` and `{text2[:column]}` both end in `{text1[row - 1]}`, so we pair
              those. The cell up and to the left has the best without them, and {longest[row -
              1][column - 1]} + 1 = {longest[row][column]}.
          - after: longest[row][column] = max(
            when: above > left
            say: >-
              `{text1[:row]}` and `{text2[:column]}` end differently. Best is to drop the last
              letter of `{text1[:row]}`, and keep the {above} from above.
          - after: longest[row][column] = max(
            when: left > above
            say: >-
              `{text1[:row]}` and `{text2[:column]}` end differently. Best is to drop the last
              letter of `{text2[:column]}`, and keep the {left} from the left.
          - after: longest[row][column] = max(
            when: above == 0
            say: >-
              `{text1[row - 1]}` is not `{text2[column - 1]}`, so one must go. The cell above drops
              the first, and the cell on the left the second. Both hold 0, so `{text1[:row]}` and
              `{text2[:column]}` share nothing.
          - after: longest[row][column] = max(
            say: >-
              `{text1[row - 1]}` and `{text2[column - 1]}` cannot be paired, so one must go. Either
              way we are left with {above}.
    closing:
      - >-
        The last cell is about the whole of both strings, so the answer is {returned}.
