input: prices = [2,1,3,4,0,4,3]
approaches:
  - id: table
    show:
      - name: prices
        when: not has(holding)
      - name: balance
        as: table
        value: >-
          [prices] + [[it if at <= (day if has(day) else 0) else "·" for at, it in enumerate(row)]
          for row in (holding, sold, free)]
        rows: >-
          ["price", "holding", "sold", "free"]
        point: {}
        mark: >-
          [(it, len(prices) - 1) for it in (2, 3)] if has(returned) else [(it, day - 1) for it in
          (1, 2, 3)]
    opening:
      - >-
        We want the most profit, but may not buy on the day after a sale.
      - >-
        Each evening we are `holding` a share, have just `sold` one, or are `free` to buy tomorrow.
        These are three rival plans, and we keep the best balance for each: money in, less money
        out.
    chapters:
      - title: Day by day
        steps:
          - after: holding[0] =
            say: >-
              To hold a share on day 0 we must pay {prices[0]}, for a balance of {holding[0]}. There
              is nothing to sell yet, so the other two stay at 0.
          - after: free[day] =
            when: holding[day] > holding[day - 1]
            say: >-
              Day {day}: buying from yesterday's `free` leaves {free[day - 1]} - {prices[day]} =
              {holding[day]}, which beats keeping yesterday's share. A plan that sells instead has
              {holding[day - 1]} + {prices[day]} = {sold[day]}. `free` {"stays at" if free[day] ==
              free[day - 1] else "takes over yesterday's `sold`,"} {free[day]}.
          - after: free[day] =
            when: free[day] > free[day - 1]
            say: >-
              Day {day}: yesterday's seller rests today, so `free` rises to {free[day]}, a day late.
              Selling today leaves {holding[day - 1]} + {prices[day]} = {sold[day]}. Buying would
              not improve `holding`.
          - after: free[day] =
            when: sold[day] > free[day]
            say: >-
              Day {day}: selling leaves {holding[day - 1]} + {prices[day]} = {sold[day]}. That beats
              `free`, but cannot be spent tomorrow, so it waits in `sold`. Buying would not improve
              `holding`.
          - after: free[day] =
            say: >-
              Day {day}: selling leaves {sold[day]}, no better than staying `free` with {free[day]}.
              Buying leaves {free[day - 1] - prices[day]}, no better than keeping yesterday's share,
              with {holding[day]}.
    closing:
      - >-
        A share that we still hold earns nothing. So we take the better of the last `sold` and
        `free`: {returned}.
