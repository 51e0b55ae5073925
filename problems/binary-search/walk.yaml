input: nums = [2,5,8,13,17,21,26,30,34,41,47], target = 17
tries:
  - nums = [2,5,8], target = 6
approaches:
  - id: halving
    show:
      - name: nums
        point: {low: low, middle: "middle if low <= middle <= high else None", high: high}
        window: [low, high]
      - {name: target}
    opening:
      - >-
        We want the index of {target}. The numbers rise, so a look at one of them also tells us
        about all those on one side of it.
    chapters:
      - title: Halve the range
        steps:
          - after: low, high = 0
            say: >-
              `low` and `high` are the first and the last index where {target} could be. At the
              start, that is the whole array.
          - after: middle =
            when: low == high
            say: >-
              One candidate is left, at index {middle}. We have not looked at it yet, which is why
              the loop runs while `low <= high`.
          - after: middle =
            say: >-
              The middle of indices {low} to {high} is {middle}{", rounding down" if (low + high) %
              2 else ""}. It holds {nums[middle]}{". One look at the middle rules out at least half
              of the range" if high - low + 1 == len(nums) else ""}.
          - after: return middle
            say: Index {middle} holds {target}, so the search is over.
          - after: low = middle + 1
            say: >-
              {nums[middle]} is below {target}, and so is anything to its left. `low` moves past it,
              which leaves {many(high - low + 1, "candidate")}.
          - after: high = middle - 1
            say: >-
              {nums[middle]} is above {target}, and so is anything to its right. `high` moves to
              just before it, which leaves {many(high - low + 1, "candidate")}.
          - after: return -1
            say: >-
              `low` is {low} and `high` is {high}, so they have crossed. Every index is ruled out,
              so {target} is not in the array.
    closing:
      - >-
        The answer is {returned}. An array of {many(len(nums), "number")} never needs more than
        {many(len(nums).bit_length(), "look")}.
