input: nums = [5,2,5]
approaches:
  - id: counts
    show:
      - {name: nums, point: {}}
      - {name: copies left, value: dict(left), point: {}}
      - {name: order, as: list, point: {}}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We want each different order of {nums} once. Which copy of a value goes where makes no
        difference, so we will never ask.
    chapters:
      - title: Choose values, not copies
        steps:
          - after: left = Counter
            say: >-
              We count the copies of each value. Each place then has at most
              {many(len(left), "choice")}, one for each value.
          - after: order.append
            when: copies > 1
            say: >-
              Place {len(order) - 1} takes one {value}. There were {copies} to choose from, but they
              are all alike, so this is one branch and not {copies}.
          - after: order.append
            when: len(order) < len(nums)
            say: >-
              Place {len(order) - 1} takes the only {value} that is left. Its count is 0, so later
              places will pass it over.
          - after: found.append
            say: >-
              Just one {order[-1]} remains for the last place. We record a copy of {order}, and then
              give that {order[-1]} back.
          - after: left[value] = copies
            nth: 2
            when: len(order) < len(nums) - 1
            say: >-
              All orders that begin with {order + [value]} are found. So place {len(order)} gives
              its {value} back too.
    closing:
      - >-
        No place tried a value twice, so no order was built twice. We have
        {many(len(returned), "permutation")}.
