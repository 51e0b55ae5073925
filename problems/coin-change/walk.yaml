input: coins = [2,4,5], amount = 8
approaches:
  - id: table
    show:
      - {name: coins, point: {coin: turn(coin)}}
      - name: fewest
        columns: range(amount + 1)
        point: {rest: "total - coin if turn(coin) >= 0 else None", total: total}
    opening:
      - >-
        We want the fewest coins that make {amount}. For any total above 0, some coin comes last,
        and the others must make the rest in the fewest coins too.
      - So we solve every total from 0 upwards, and try each coin as the last one.
    chapters:
      - title: Fill the table
        steps:
          - after: fewest = [0]
            say: >-
              A total of 0 takes no coins. Any other starts at {impossible}, more than a real answer
              could be, which means "no way yet".
          - after: for total in
            when: total < min(coins)
            say: Every coin is larger than {total}, so there is no way to make it.
          - after: fewest[total] = min(
            when: fewest[total - coin] == impossible
            say: >-
              For {total}, a last coin of {coin} leaves {total - coin}, which cannot be made. That
              is no help.
          - after: fewest[total] = min(
            when: fewest[total] < old(fewest[total]) < impossible
            say: >-
              For {total}, a last coin of {coin} leaves {total - coin}, which takes
              {many(fewest[total - coin], "coin")}. That is {fewest[total]} in all, and beats the
              {old(fewest[total])} that we had.
          - after: fewest[total] = min(
            when: fewest[total] < old(fewest[total])
            say: >-
              For {total}, a last coin of {coin} leaves {total - coin}, which takes
              {many(fewest[total - coin], "coin")}. With the last one that is {many(fewest[total],
              "coin")}, our first way.
          - after: fewest[total] = min(
            say: >-
              For {total}, a last coin of {coin} leaves {total - coin}, and needs {many(fewest[total
              - coin] + 1, "coin")} in all. That does not beat {fewest[total]}.
    closing:
      - >-
        {f"The entry for {amount} still means no way" if returned < 0 else
        f"The last entry holds the fewest coins for {amount}"}, so the answer is {returned}.
