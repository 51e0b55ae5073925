input: board = [["2","6",".","4",".","8","1","3","9"],[".","3",".","1","2","6","7",".","5"],[".","5","1","9","7","3","8","6","2"],["1","9","8","7","6","4","5","2","3"],["5","4","2","3","9","1","6","8","7"],["6","7","3","5","8","2","4","9","1"],["7","8","6","2","3","5","9","1","4"],["9","2","4","6","1","7","3","5","8"],["3","1","5","8","4","9","2","7","6"]]
tries:
  - board = [["2","6","7","4","5","8","1","3","9"],["8","3","9","1","2","6","7","4","5"],["4","5","1","9","7","3","8","6","2"],["1","9","8","7","6","4","5","2","3"],["5","4","2","3","9","1","6","8","7"],["6","7","3","5","8","2","4","9","1"],["7","8","6","2","3","5","9","1","4"],["9","2","4","6","1","7","3","5","8"],["3","1","5","8","4","9","2","7","6"]]
  - board = [["2",".","7","4",".",".",".","3","."],[".",".",".",".",".",".","7","4","5"],["4",".",".","9","7",".",".","6","2"],[".","9",".","7","6",".","5","2","."],["5",".","2","3","9",".","6","8","7"],["6","7",".","5","8",".","4",".","1"],[".","8","6","2",".",".",".",".","."],["9",".","4","6",".","7",".",".","8"],["3",".","5",".","4","9",".",".","6"]]
approaches:
  - id: reading_order
    show:
      - name: board
        as: table
        value: >-
          [[next((str(d) for k, d in enumerate(calls(digit)[:len(blanks)])
                  if blanks[k][:2] == (y, x) and (k < at or
                    row[1:].count(False) < sum(it[0] == y for it in blanks[at:]))),
                 board[y][x]) for x in range(9)] for y in range(9)] if has(at) else board
        point: {"r, c": "blanks[at][:2]"}
        mark: "[it[:2] for it in blanks[:at]]"
    opening:
      - >-
        We take the blanks in reading order. Each gets the lowest digit that its row, its column and
        its box all lack.
      - >-
        A digit that fits may still be wrong, so it is only pencilled in. We will draw such digits
        on the board, and mark them.
    chapters:
      - title: Guess, and take back
        steps:
          - after: row[digit] = col[digit] = box[digit] = True
            when: any(not (row[d] or col[d] or box[d]) for d in range(digit + 1, 10))
            say: >-
              The options at ({r}, {c}) are {listed([digit] + [d for d in range(digit + 1, 10)
              if not (row[d] or col[d] or box[d])])}. We cannot tell which is right, so we guess
              {digit}.
          - after: row[digit] = col[digit] = box[digit] = True
            when: any(not (row[d] or col[d] or box[d]) for d in range(1, digit))
            say: What we tried at ({r}, {c}) has failed, so we move on to its last option, {digit}.
          - after: row[digit] = col[digit] = box[digit] = True
            say: Given the digits so far, only {digit} fits at ({r}, {c}).
          - after: return False
            when: all(row[d] or col[d] or box[d] for d in range(1, 10))
            say: >-
              Nothing fits at ({r}, {c}). Its row lacks only
              {listed([d for d in range(1, 10) if not row[d]])}, which its column or its box already
              has. So an earlier guess was wrong.
          - after: row[digit] = col[digit] = box[digit] = False
            say: >-
              With {digit} at ({r}, {c}), the rest could not be filled. We rub it out, which frees
              it in its row, column and box.
          - after: return True
            nth: 1
            say: >-
              No blank is left, and no rule is broken. Each open call writes its digit into `board`,
              and returns true without undoing it.
    closing:
      - The puzzle has just one solution, so there is no need to search on.
  - id: fewest_first
    show:
      - name: board
        as: table
        value: >-
          [[next((str(b.bit_length() - 1) for at, b in zip(calls((r, c))[1:], calls(bit))
                  if at == (y, x) and rows[y] & b and not (has(returned) and at == (r, c)
                                                           and not returned)),
                 board[y][x]) for x in range(9)] for y in range(9)] if has(bit) else board
        point: {}
    opening:
      - >-
        We always fill the blank with the fewest options. Forced digits then go in first, and we
        guess only when we must.
    chapters:
      - title: Take the tightest blank
        steps:
          - after: free = options
            when: free == 0
            say: Nothing fits at ({r}, {c}), so an earlier guess was wrong. We turn back at once.
          - after: toggle(r, c, bit)
            nth: 1
            when: free == 0 and options(r, c) == 0
            say: Only {bit.bit_length() - 1} fits at ({r}, {c}), so there is nothing to guess.
          - after: toggle(r, c, bit)
            nth: 1
            say: >-
              No blank has fewer options than ({r}, {c}), but it has several. We try
              {bit.bit_length() - 1}.
          - after: toggle(r, c, bit)
            nth: 2
            say: The rest cannot be filled with {bit.bit_length() - 1} at ({r}, {c}), so it goes.
    closing:
      - No blank is left. Each call wrote its digit into `board` on the way back.
