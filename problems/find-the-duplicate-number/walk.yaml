input: nums = [3,6,7,5,2,1,4,1]
approaches:
  - id: cycle_entrance
    show:
      - name: nums
        columns: range(len(nums))
        point: {}
      - name: path from 0
        value: >-
          (lambda go: go(go, [0]))(lambda go, path: path + [f"back to {nums[path[-1]]}"] if
          nums[path[-1]] in path else go(go, path + [nums[path[-1]]]))
        when: len(nums) <= 40
        as: list
        point:
          slow: >-
            (lambda go: go(go, 0))(lambda go, at: 0 if at == slow else 1 + go(go, nums[at]))
          fast: >-
            (lambda go: go(go, 0))(lambda go, at: 0 if at == fast else 1 + go(go, nums[at])) if not
            has(entrance) else None
          entrance: >-
            (lambda go: go(go, 0))(lambda go, at: 0 if at == entrance else 1 + go(go, nums[at]))
    opening:
      - >-
        Read each value as a link: index 0 holds {nums[0]}, so it leads to index {nums[0]}. Every
        value is an index, so the path never ends, and must run into a loop.
      - >-
        Two links lead to the index where the loop begins: one from outside, and one from inside. So
        two cells hold that number, and it is the one we want.
    chapters:
      - title: Meet on the loop
        steps:
          - after: slow, fast = nums[0]
            when: slow == fast
            say: >-
              Two pointers set out from index 0. `slow` follows one link and `fast` two, and both
              land on {slow}. They have met already, so this index is on the loop.
          - after: slow, fast = nums[0]
            say: >-
              Two pointers set out from index 0. `slow` follows one link, to {slow}, and `fast`
              follows two, to {fast}.
          - after: slow, fast = nums[slow]
            when: slow == fast
            say: >-
              Both land on {slow}. So `fast` has gained a whole number of laps, and this index is on
              the loop. It need not be where the loop begins.
          - after: slow, fast = nums[slow]
            say: >-
              They have not met, so `slow` goes on to {slow}, and `fast` goes through
              {nums[old(fast)]} to {fast}.
      - title: Find the entrance
        steps:
          - before: entrance = 0
            say: >-
              `fast` took twice as many steps as `slow`, and its extra steps were whole laps. `slow`
              took just as many steps as that extra, so its own walk is a whole number of laps long.
          - after: entrance = 0
            say: >-
              A new pointer starts from 0, at the pace of `slow`, and so stays whole laps behind it.
              On the loop, that is the same place. They will meet just where the loop begins.
          - after: entrance, slow =
            when: entrance == slow
            say: >-
              They meet at {slow}, one coming from index {old(entrance)} and the other from index
              {old(slow)}. So both of those cells hold {slow}.
          - after: entrance, slow =
            say: >-
              One step each takes `entrance` to {entrance}, and `slow` to {slow}. They differ, so
              `entrance` is not on the loop yet.
    closing:
      - >-
        The repeated number is {returned}. We changed nothing in `nums`, and kept only three
        indices.
