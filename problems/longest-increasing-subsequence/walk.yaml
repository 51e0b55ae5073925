input: nums = [3,6,4,1,5,2]
approaches:
  - id: table
    show:
      - name: nums
        when: not has(last)
      - name: chains
        as: table
        value: >-
          [nums, [it if at <= last else "·" for at, it in enumerate(ending_at)]]
        rows: >-
          ["nums", "ending_at"]
        point: {}
        mark: >-
          [(1, ending_at.index(returned))] if has(returned) else [(0, it) for it in range(last) if
          nums[it] < num] if ending_at[last] == 1 else [(0, before), (1, before)]
    opening:
      - >-
        We want the longest rising chain of numbers, in their order. Whether a chain can grow
        depends only on its last number.
      - >-
        So for each number we find the longest chain that ends with it, and keep its length in
        `ending_at`.
    chapters:
      - title: Extend the earlier chains
        steps:
          - after: for last, num
            when: not any(it < num for it in nums[:last])
            say: >-
              Nothing before {num} is smaller, so it can only begin a chain. Its length is 1.
          - after: for last, num
            say: >-
              On its own, {num} is a chain of 1. It may do better by following an earlier, smaller
              number, so we try each.
          - after: ending_at[last] = max(
            when: ending_at[last] > old(ending_at[last])
            say: >-
              {num} can follow {nums[before]}, which ends a chain of {ending_at[before]}. That makes
              {extended}, its best so far.
          - after: ending_at[last] = max(
            say: >-
              {num} can follow {nums[before]} too, for a chain of {extended}. That does not beat the
              {ending_at[last]} that it has.
    closing:
      - >-
        The longest chain may end at any number, so we take the largest entry: {returned}.
  - id: smallest_tails
    show:
      - name: nums
        point: {num: turn(num)}
      - name: tails
        columns: range(1, len(tails) + 1)
        point: {}
    opening:
      - >-
        We want the longest chain: numbers that rise, taken in order, perhaps with gaps. Of two
        chains of one length, the one with the smaller end is easier to extend.
      - >-
        So for each length we keep only the smallest number that can end such a chain: its tail. We
        draw each tail under its length.
      - >-
        The tails always rise, since a chain without its last number is a shorter one that ends
        lower. So binary search can find a new number's place among them.
    chapters:
      - title: Lower the tails
        steps:
          - after: tails.append
            when: place == 0
            say: >-
              {num} on its own is our first chain, of length 1.
          - after: tails.append
            say: >-
              {num} is above every tail, so it extends the longest chain, which ends in {tails[-2]}.
              We have a chain of {len(tails)}.
          - after: tails[place] =
            when: old(tails[place]) == num
            say: >-
              {num} is the tail for length {place + 1} already. It cannot follow its equal, so
              nothing changes.
          - after: tails[place] =
            when: place == 0
            say: >-
              {num} is below every tail, so it extends nothing. But it is a better start than
              {old(tails[0])}.
          - after: tails[place] =
            say: >-
              Binary search puts {num} between {tails[place - 1]} and {old(tails[place])}. It can
              follow {tails[place - 1]}, so a chain of {place + 1} can end lower than before.
    closing:
      - >-
        There is one tail for each length that can be made, so the answer is {returned}. The tails
        themselves need not be a chain.
