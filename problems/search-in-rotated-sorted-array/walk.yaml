input: nums = [40,45,50,55,60,5,10,15,20,25,30,35], target = 60
tries:
  - nums = [4,5,6,7,0,1,2], target = 5
  - nums = [6,7,0,1,2,4,5], target = 3
approaches:
  - id: ordered_half
    show:
      - name: nums
        point: {low: low, middle: "middle if low <= middle <= high else None", high: high}
        window: [low, high]
      - {name: target}
    opening:
      - >-
        We want the index of {target}. We search a range from `low` to `high`, at first the whole
        list, and must drop half of it at each step.
      - >-
        The values fall in one place at most. So wherever we cut, one half is in order, and its two
        ends tell whether the target can be in it.
    chapters:
      - title: Halve the range
        steps:
          - after: if nums[middle] == target
            when: entered
            say: The middle of the range is index {middle}, and it holds {target}, the target.
          - after: if nums[low] <= nums[middle]
            when: low == middle
            say: >-
              The middle, {nums[middle]}, is not the target, and it is also the start of the range.
              A left half of one number is in order, which is why the test has `<=`.
          - after: if nums[low] <= nums[middle]
            when: entered
            say: >-
              The middle, {nums[middle]}, is not the target. It is above the {nums[low]} at `low`,
              so the values do not fall between them: the left half is in order.
          - after: if nums[low] <= nums[middle]
            say: >-
              The middle, {nums[middle]}, is not the target. It is below the {nums[low]} at `low`,
              so the one fall is between them, and the right half must be in order.
          - after: go_left = nums[low]
            when: go_left
            say: >-
              That half runs from {nums[low]} to {nums[middle]}, and {target} fits there. If it is
              anywhere, it is on the left.
          - after: go_left = nums[low]
            say: >-
              That half {f"runs from {nums[low]} to {nums[middle]}" if low < middle else
              f"holds only {nums[low]}"}, so {target} cannot be in it. We must try the right.
          - after: go_left = not
            when: go_left
            say: >-
              That half runs from {nums[middle]} to {nums[high]}, so {target} cannot be in it. It
              can only be on the left, where the fall is.
          - after: go_left = not
            say: >-
              That half runs from {nums[middle]} to {nums[high]}, and {target} fits there. If it is
              anywhere, it is on the right.
          - after: high = middle - 1
            say: >-
              So `high` moves to just before the middle, which leaves {many(high - low + 1,
              "number")} to search.
          - after: low = middle + 1
            say: >-
              So `low` moves to just past the middle, which leaves {many(high - low + 1, "number")}
              to search.
          - after: return -1
            say: The range is empty, so {target} is not in the array.
    closing:
      - >-
        We only ever dropped numbers that could not be the target, half of the range at a time. The
        answer is {returned}.
