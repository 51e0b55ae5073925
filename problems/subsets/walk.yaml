input: nums = [1,2,3]
approaches:
  - id: backtracking
    show:
      - {name: nums, point: {start: start}, mark: "[nums.index(it) for it in chosen]"}
      - {name: chosen, as: list, point: {}}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        Each number is either in a subset or out of it. So with {many(len(nums), "number")} there
        are {2 ** len(nums)} subsets to find.
      - >-
        We grow one list, `chosen`, and only add numbers from further right than the last one. Then
        there is just one way to build each subset. Each call of `grow` may add a number from index
        `start` on.
    chapters:
      - title: Choose, explore, undo
        steps:
          - after: found.append
            when: not chosen
            say: >-
              Choosing nothing is a subset too. We record a copy, because `chosen` itself will go on
              changing.
          - after: found.append
            when: start == len(nums)
            say: >-
              We take {chosen[-1]}, and record {chosen}. No number lies to its right, so this subset
              cannot grow.
          - after: found.append
            say: >-
              We take {chosen[-1]}, and record {chosen}. It can still grow with
              {listed(nums[start:])}, so we explore that first.
          - after: chosen.pop()
            when: i + 1 < len(nums)
            say: >-
              Every subset that begins with {old(chosen)} is found. We put {nums[i]} back, so that
              {nums[i + 1]} can have its place.
          - after: chosen.pop()
            when: chosen
            say: >-
              We put {nums[i]} back. It was the last number that could follow {chosen}, so this call
              is done too.
          - after: chosen.pop()
            say: We put {nums[i]} back. Every number has now had its turn as the first.
    closing:
      - >-
        Each call recorded one subset, and undid all that it chose. That gives {len(returned)}
        subsets, with none missed and none twice.
