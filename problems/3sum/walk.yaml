input: nums = [1,-3,2,-1,4,-3,1,-1]
tries:
  - nums = [0,0,0,0]
approaches:
  - id: sort_and_close_in
    show:
      - name: nums
        # The pointers of the last pass are hidden while a value is skipped.
        point:
          first: first
          left: left if least <= 0 and least not in nums[:first] else None
          right: right if least <= 0 and least not in nums[:first] else None
        mark: >-
          [first, left, right] if left < right and [least, nums[left], nums[right]] in triplets
          else []
      - {name: triplets, as: list, point: {}}
    opening:
      - >-
        We want every triplet that adds up to 0, each only once. If we fix its least value, what is
        left is a search for a pair.
    chapters:
      - title: Fix one, close in on two
        steps:
          - after: nums.sort
            say: >-
              Sorting helps twice. Two pointers can find the pairs, and equal values stand together,
              where they are easy to skip.
          - after: if least > 0
            when: entered
            say: >-
              {least} is above 0, and nothing after it is smaller. No triplet from here on can add
              up to 0, so we stop.
          - after: if first > 0
            when: entered
            say: >-
              We have tried {least} as the least value already. This copy could only find the same
              triplets, so we skip it.
          - after: left, right =
            when: left >= right
            say: >-
              Fewer than two values come after this {least}, so no triplet starts here.
          - after: left, right =
            say: >-
              Fix {least} as the least value. The other two come after it and must add up to
              {-least}, so the pointers start at the ends of that stretch.
          - after: "while left < right:"
            when: not entered and first + 2 < len(nums)
            say: The pointers have met, so no pair is left to try with {least}.
          - after: if total < 0
            when: entered
            say: >-
              {least}, {nums[left]} and {nums[right]} make {total}, too little even with the
              greatest value in play. So `left` gives up its {nums[left]}.
          - after: elif total > 0
            when: entered
            say: >-
              {least}, {nums[left]} and {nums[right]} make {total}, too much even with the least
              partner in play. So `right` gives up its {nums[right]}.
          - after: triplets.append
            say: >-
              {least}, {middle} and {nums[right]} make 0, so we save them. {"The next value is " +
              str(middle) + " again, and `left` skips it so as not to repeat the triplet." if left +
              1 < right and nums[left + 1] == middle else "Then `left` moves on, in case there is
              another pair."}
    closing:
      - >-
        {"We found " + many(len(returned), "triplet") + ". No least value was tried twice, nor any
        middle value saved twice with it, so there are no repeats to remove." if returned else "No
        choice of a least value had a pair to go with it, so the answer is the empty list."}
