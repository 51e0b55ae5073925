input: nums = [5,2,5]
approaches:
  - id: skip_repeats
    show:
      - {name: nums, point: {start: start, i: i}}
      - {name: chosen, as: list, point: {}}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We want each different subset of {nums} once. Equal numbers are the danger, since taking one
        or the other gives the same subset.
    chapters:
      - title: Try each value once in each place
        steps:
          - after: nums.sort()
            say: >-
              We sort, so that any equal numbers are neighbours. Then we grow `chosen`, and only
              ever add a number from further right. `start` points at the first that may be added
              next.
          - after: found.append
            when: not chosen
            say: The empty subset comes first. We record a copy, because `chosen` will change.
          - after: found.append
            when: len(chosen) > 1 and chosen[-1] == chosen[-2]
            say: >-
              We take another {chosen[-1]}, and record {chosen}. This is no repeat: the
              {chosen[-1]} before it is in the subset too, so this one fills a new place.
          - after: found.append
            say: >-
              No {chosen[-1]} has yet been tried
              {"after " if chosen[:-1] else "as the first number"}{chosen[:-1] or ""}. So we take it,
              and record {chosen}.
          - after: continue
            say: >-
              The next number is {nums[i]} again, and we have just tried {nums[i]} in this very
              place. It could only repeat the subsets that begin with {chosen + [nums[i]]}, so we
              skip it.
          - after: chosen.pop()
            say: Every subset that begins with {old(chosen)} is found, so we put the {nums[i]} back.
    closing:
      - >-
        Each call recorded a new subset. That gives {len(returned)} subsets, with no repeats to
        throw away.
