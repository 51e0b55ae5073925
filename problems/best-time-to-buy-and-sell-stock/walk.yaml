input: prices = [9,4,6,3,8,5,1,4]
approaches:
  - id: cheapest_so_far
    show:
      - {name: prices, point: {today: turn(price)}, mark: "[prices.index(cheapest)]"}
      - {name: cheapest}
      - {name: best}
    opening:
      - >-
        We may buy once, and sell on a later day. We want the largest profit.
      - >-
        Ask of each day: what if I sell today? Then the best day to have bought is the cheapest so
        far, and that one price is all we need from the past.
    chapters:
      - title: Try selling on each day
        steps:
          - after: best = max
            when: turn(price) == 0
            say: >-
              On the first day there is nothing to sell, but we could buy at {price}. The profit
              starts at 0, since we need not trade at all.
          - after: cheapest = min
            when: cheapest < old(cheapest) and best > 0
            say: >-
              {price} is a new low, so it is the price to buy at for any later sale. Our best
              profit, {best}, came from an earlier sale, and stays as it is.
          - after: cheapest = min
            when: cheapest < old(cheapest)
            say: >-
              {price} is below {old(cheapest)}, so selling today would lose money. But any later
              sale earns more from {price}, so it becomes the price to buy at.
          - after: best = max
            when: best > old(best)
            say: >-
              Buying at {cheapest} and selling today at {price} earns {best}, which beats
              {old(best)}.
          - after: best = max
            when: price > cheapest
            say: >-
              The most that a sale today can earn is {price} - {cheapest} = {price - cheapest}. That
              does not beat {best}.
          - after: best = max
            when: price in prices[:turn(price)]
            say: >-
              {price} only equals the lowest price so far, so a sale today earns nothing.
    closing:
      - >-
        {f"Every trade sells on some day, and we tried the best trade for each day. So the answer is
        {returned}." if returned else "The price never rose, so no trade gains anything, and the
        answer is 0."}
