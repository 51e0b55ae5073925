input: nums = [8,3,12,-3,5,9,12,7]
tries:
  - nums = [6,-6,0]
approaches:
  - id: seen_set
    show:
      - {name: nums, point: {value: turn(value)}}
      - {name: seen, mark: "[value] if returned else []"}
    opening:
      - >-
        We want to know whether any value is in the list twice.
      - >-
        A repeat is a value that has come before. So we read the list once, and keep what we pass in
        a set, which can be searched in one step.
    chapters:
      - title: Ask, then remember
        steps:
          - after: seen.add
            when: len(seen) == 1
            say: >-
              Nothing comes before {value}, so it is no repeat. We put it in the set, in case it
              comes again.
          - after: seen.add
            when: len(seen) == 2
            say: >-
              {value} is not in the set, so it is new. We ask before we add it, or it would find
              itself.
          - after: seen.add
            when: turn(value) == len(nums) - 1
            say: >-
              The last value, {value}, is not in the set either, and nothing is left that could
              repeat it.
          - after: seen.add
            when: len(seen) == 3
            say: >-
              {value} is new too. The first two values stay in the set, since a copy may come at any
              distance.
          - after: seen.add
            say: >-
              One look-up shows that {value} differs from all {len(seen) - 1} values before it, so
              it joins them.
          - after: return True
            say: >-
              {value} is in the set already, so we have passed it before. One repeat is enough, and
              we read no further.
    closing:
      - >-
        {"The later copy found the earlier one, so the answer is true" if returned else "Every value
        was new when we reached it, so the answer is false"}. It took {many(len(seen) + returned,
        "look-up")}.
