input: nums = [1,2,3]
approaches:
  - id: swaps
    show:
      - {name: nums, point: {place: place}, mark: range(place)}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We fill the places from the left. Each place may take any number that is not yet placed.
      - >-
        One list holds both kinds: the numbers before `place` are settled, and the rest are unused.
        To choose a number, we swap it into the place.
    chapters:
      - title: Swap, explore, swap back
        steps:
          - after: nums[place], nums[i] =
            nth: 1
            when: i == place and place < len(nums) - 1
            say: >-
              Place {place} has a choice of {listed(nums[place:])}. The {nums[place]} is there
              already, so it has the first turn.
          - after: nums[place], nums[i] =
            nth: 1
            when: i > place
            say: >-
              It is the turn of {nums[place]} in place {place}. The swap sends {nums[i]} back among
              the unused.
          - after: found.append
            say: >-
              Only {nums[-1]} is left for the last place. That takes `place` past the end, so we
              record a copy of {nums}.
          - after: nums[place], nums[i] =
            nth: 2
            when: i > place
            say: >-
              All orders that begin with {old(nums)[:place + 1]} are found. We swap back, to leave
              the list as it was.
    closing:
      - >-
        Every unused number had one turn in each place, which gives
        {many(len(returned), "permutation")}.
