input: amount = 5, coins = [2,3,1]
tries:
  - amount = 1, coins = [2]
approaches:
  - id: table
    show:
      - name: coins
        point: {coin: kinds - 1}
      - name: ways
        as: table
        value: >-
          [[it if r == 0 or has(total) and (r, c) <= (kinds, total) else "·" for c, it in
          enumerate(row)] for r, row in enumerate(ways)]
        rows: >-
          ["none", *coins]
        point: {}
        mark: >-
          [(kinds, amount)] if has(returned) else [(kinds - 1, total)] + ([(kinds, total - coin)] if
          total >= coin else [])
    opening:
      - >-
        We count the ways to pay {amount}. Order must not matter, so we bring in one kind of coin at
        a time, and never go back to an earlier one.
    chapters:
      - title: Start with no coins
        steps:
          - after: ways[0][0]
            say: >-
              A column is a total, and a row allows one more kind of coin. With no coins we can pay
              only 0, in one way: hand over nothing.
      - title: Allow each kind in turn
        steps:
          - after: if total >= coin
            when: total == min(coin - 1, amount)
            say: >-
              This row allows coins of {coin}. They are too large for a total below {coin}, so there
              we copy the row above.
          - after: ways[kinds][total] +=
            when: ways[kinds][total] == 0
            say: >-
              Without a coin of {coin}, the row above cannot pay {total}. Using one leaves {total -
              coin}, which cannot be paid either.
          - after: ways[kinds][total] +=
            when: ways[kinds][total - coin] == 0
            say: >-
              A coin of {coin} towards {total} leaves {total - coin}, which cannot be paid. We keep
              just the {many(ways[kinds][total], "way")} from above.
          - after: ways[kinds][total] +=
            when: total == coin
            say: >-
              One coin of {coin} pays {total} exactly. The cell above counts the ways without this
              kind of coin, so we have 1 + {ways[kinds - 1][total]} = {ways[kinds][total]}.
          - after: ways[kinds][total] +=
            say: >-
              For {total}, there {"is" if ways[kinds - 1][total] == 1 else "are"} {many(ways[kinds -
              1][total], "way")} with no coin of {coin}. Using such a coin leaves {total - coin},
              which this same row pays in {many(ways[kinds][total - coin], "way")}. In all:
              {ways[kinds][total]}.
    closing:
      - >-
        The last row allows every kind, and its last cell is for {amount}. So the answer is
        {returned}.
