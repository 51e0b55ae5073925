input: board = [["a","a","b"],["a","c","d"]], word = "aaac"
tries:
  - board = [["a","b"]], word = "aba"
approaches:
  - id: visited_grid
    show:
      - name: board
        as: table
        point: {"r, c": "(r, c)"}
        mark: "[(y, x) for y in range(rows) for x in range(cols) if used[y][x]]"
      - {name: word, as: list, point: {i: i}}
    opening:
      - >-
        We look for a path that spells `{word}`. It may start anywhere, so we try each cell in turn.
      - >-
        From each cell we try up, down, left and right. The cells on the path are marked, so that it
        cannot cross itself.
      - >-
        A step off the board fails at once, and so does a step on to a marked cell. We show the
        second only when that cell has the letter that we need.
    chapters:
      - title: Trace, and take back
        steps:
          - after: return False
            when: i == 0
            say: ({r}, {c}) holds `{board[r][c]}`, so the word cannot start there.
          - after: return False
            when: 0 <= r < rows and 0 <= c < cols and board[r][c] == word[i]
            say: >-
              ({r}, {c}) has the `{word[i]}` that we need, but it is on the path already. We may not
              use it twice.
          - after: return False
            when: 0 <= r < rows and 0 <= c < cols and not used[r][c]
            say: We need `{word[i]}`, but ({r}, {c}) holds `{board[r][c]}`.
          - after: used[r][c] = True
            when: i == 0
            say: >-
              ({r}, {c}) holds `{word[0]}`, so a path can start here. We mark it, and look round for
              `{word[1]}`.
          - after: used[r][c] = True
            say: >-
              ({r}, {c}) is free and holds `{word[i]}`, so the path spells `{word[:i + 1]}`. Next we
              need `{word[i + 1]}`.
          - after: used[r][c] = False
            when: not found
            say: >-
              No way on from ({r}, {c}) finishes the word. We step back and unmark it, because
              another path may need it.
          - after: return True
            say: >-
              ({r}, {c}) holds the last letter, `{word[i]}`. One path is enough, so every open call
              returns true.
    closing:
      - >-
        {f"A path spells `{word}` with no cell used twice, so the answer is true" if returned else
        "Every path from every start has failed, so the answer is false"}.
