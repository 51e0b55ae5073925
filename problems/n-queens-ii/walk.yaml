input: n = 4
approaches:
  - id: bitmask
    show:
      - name: board
        as: table
        value: >-
          [["Q" if (calls(columns) + [0])[y + 1] - calls(columns)[y] == 1 << x else "·"
            for x in range(n)] if y < bin(columns).count("1") else
           ["x" if y == bin(columns).count("1") and (columns | diags | antis) >> x & 1 else "·"
            for x in range(n)] for y in range(n)] if has(columns) else [["·"] * n] * n
      - name: next row
        as: table
        value: "[[it >> x & 1 for x in range(n)] for it in (columns, diags, antis)]"
        rows: "['columns', 'diags', 'antis']"
    opening:
      - >-
        Each row needs one queen. Three masks, integers with a bit for each column, say which
        squares of the next row are attacked (x): from above, and along each kind of diagonal.
      - >-
        We draw bit 0 on the left, like column 0. With each row down, `diags` slides to higher
        columns (`<< 1`), and `antis` to lower ones (`>> 1`).
    chapters:
      - title: Count the ways to finish
        steps:
          - after: free = full
            when: columns == 0
            say: Nothing attacks row 0. We try each column, and add up the ways to finish.
          - after: free = full
            when: free == 0
            say: >-
              A queen in column {(columns - calls(columns)[-2]).bit_length() - 1} of row
              {bin(columns).count("1") - 1} leaves no square free in the next row. This dead end
              counts 0.
          - after: free = full
            say: >-
              With a queen in column {(columns - calls(columns)[-2]).bit_length() - 1} of row
              {bin(columns).count("1") - 1}, the masks leave
              {"only column" if free & (free - 1) == 0 else "columns"}
              {listed([x for x in range(n) if free >> x & 1])} free in the next row.
          - after: return 1
            say: The last queen fits, and every column is taken. This board counts 1.
          - after: count += completions
            when: columns == 0
            say: >-
              Column {bit.bit_length() - 1} of row 0 led to {many(count - old(count), "board")}, so
              the total is {count}. We are back at row 0's own masks, which the deeper calls never
              touched.
    closing:
      - The answer is {returned}. We counted without ever storing a board.
