input: nums = [30,35,40,45,2,7,11,16,20,24,27]
approaches:
  - id: halving
    show:
      - name: nums
        point: {low: low, middle: "middle if low <= middle <= high else None", high: high}
        window: [low, high]
    opening:
      - >-
        The values rise, and may drop once and rise again. The smallest is just after the drop, or
        first if there is none.
    chapters:
      - title: Close in on the drop
        steps:
          - after: low, high = 0
            say: >-
              We keep the smallest between `low` and `high`, both included. At first it could be
              anywhere.
          - after: if nums[middle] >
            when: entered
            say: >-
              The middle, {nums[middle]}, is above the {nums[high]} at `high`. To get from
              one to the other, the values must drop somewhere after the middle.
          - after: if nums[middle] >
            say: >-
              The middle, {nums[middle]}, is below the {nums[high]} at `high`. So there is no drop
              between them, and nothing to the right of {nums[middle]} is smaller.
          - after: low = middle + 1
            say: >-
              The smallest comes after that drop, so {nums[middle]} is ruled out with all to its
              left. That leaves {many(high - low + 1, "number")}.
          - after: high = middle
            say: >-
              {nums[middle]} may itself be the smallest, so `high` moves onto it, and not past it.
              That leaves {many(high - low + 1, "number")}.
    closing:
      - >-
        The range holds one number, and we never let the smallest out of it. So the answer is
        {returned}.
