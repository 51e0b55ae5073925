input: word1 = "cat", word2 = "oats"
approaches:
  - id: table
    show:
      - name: distance
        as: table
        # A cell is blank until it is filled.
        value: >-
          [[it if r == 0 or c == 0 or has(j) and (r, c) <= (i, j) else "·"
            for c, it in enumerate(row)] for r, row in enumerate(distance)]
        rows: '"·" + word1'
        columns: '"·" + word2'
        point: {"i, j": "(i, j)"}
        mark: >-
          [(i - 1, j - 1)] + ([] if word1[i - 1] == word2[j - 1] else [(i - 1, j), (i, j - 1)])
      - {name: word1, as: list, point: {}, mark: range(i)}
      - {name: word2, as: list, point: {}, mark: range(j)}
    opening:
      - We want the fewest edits that turn `{word1}` into `{word2}`.
      - >-
        We solve it for every pair of beginnings. Row `i`, column `j` of a table is the cost of
        turning the first `i` letters of one into the first `j` of the other.
    chapters:
      - title: Start from nothing
        steps:
          - after: distance[0] =
            say: >-
              The edges are easy. Row 0 starts from nothing, and inserts each letter. Column 0 ends
              with nothing, and deletes each letter.
      - title: Fill the table
        steps:
          - after: for i in
            when: i == 1 and word2
            say: >-
              Any other cell builds on a neighbour. From the one above, we delete a letter. From the
              left, we insert one. From the diagonal, up and to the left, we replace one, or keep it
              if it matches.
          - after: distance[i][j] = distance[
            say: >-
              `{word1[:i]}` and `{word2[:j]}` both end in `{word1[i - 1]}`, which needs no edit. So
              we copy the diagonal, the cost without that letter: {distance[i][j]}.
          - after: distance[i][j] = 1 +
            when: replace <= min(delete, insert)
            say: >-
              `{word1[:i]}` to `{word2[:j]}`: no neighbour beats the diagonal, which turns
              {f"`{word1[:i - 1]}`" if i > 1 else "nothing"} into {f"`{word2[:j - 1]}`" if j > 1
              else "nothing"} for {replace}. Replacing the last `{word1[i - 1]}` with `{word2[j -
              1]}` makes {distance[i][j]}.
          - after: distance[i][j] = 1 +
            when: delete <= insert
            say: >-
              `{word1[:i]}` to `{word2[:j]}`: best is to delete the last `{word1[i - 1]}`. The cell
              above turns `{word1[:i - 1]}` into `{word2[:j]}` for {delete}, and one more edit
              makes {distance[i][j]}.
          - after: distance[i][j] = 1 +
            say: >-
              `{word1[:i]}` to `{word2[:j]}`: best is to make `{word2[:j - 1]}`, which the cell on
              the left does for {insert}, and then insert `{word2[j - 1]}`. That makes
              {distance[i][j]}.
    closing:
      - >-
        The last cell is for the whole of both words. So `{word1}` becomes `{word2}` in
        {many(returned, "edit")}.
