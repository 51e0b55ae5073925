input: numbers = [-3,0,2,4,6,9,12,14,15], target = 10
approaches:
  - id: both_ends
    show:
      - {name: numbers, point: {left: left, right: right}, window: [left, right]}
      - {name: target}
    opening:
      - >-
        We want the two elements that add up to {target}. The list is sorted, so its two ends are
        the least and the greatest.
    chapters:
      - title: Rule out one end at a time
        steps:
          - after: left, right =
            say: >-
              We put a pointer at each end. The pair is somewhere from `left` to `right`, and we
              drop only values that cannot be in it.
          - after: if total < target
            when: entered
            say: >-
              {numbers[left]} + {numbers[right]} = {total} is below {target}. So {numbers[left]}
              falls short even with the greatest partner in play, and `left` must move on.
          - after: if total < target
            say: >-
              {numbers[left]} + {numbers[right]} = {total} is above {target}. So {numbers[right]} is
              too much even with the least partner in play, and `right` must move back.
          - after: return [left
            say: >-
              {numbers[left]} + {numbers[right]} = {target}, so this is the pair, at indices {left}
              and {right}.
    closing:
      - >-
        Positions count from 1, so we add 1 to each index, and return {returned}.
