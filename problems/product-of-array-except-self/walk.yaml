input: nums = [3,5,2,7]
tries:
  - nums = [4,0,-6]
approaches:
  - id: running_products
    show:
      - name: nums
        point: {at: "index if has(index) else turn(value)"}
        mark: range(index + 1, len(nums)) if has(index) else range(turn(value))
      - {name: products, point: {}}
      - {name: before, when: not has(after)}
      # Its last value takes in the whole list, and is never used.
      - {name: after, when: not has(returned)}
    opening:
      - >-
        For each place, we want the product of all the other values. That is the product of those
        before it, times the product of those after it.
    chapters:
      - title: Forwards, for the left side
        steps:
          - after: products.append
            when: len(products) == 1
            say: >-
              Nothing is before the first value, {value}. We write 1, since multiplying by 1 changes
              nothing.
          - after: products.append
            when: len(products) == 2
            say: >-
              Only {before} is before the {value}, so we write that. A value joins `before` only
              once its own place is written.
          - after: products.append
            say: >-
              The product before the {value} is the one that we just wrote, with one more factor:
              {products[-2]} × {nums[len(products) - 2]} = {before}. We need not start again.
      - title: Backwards, for the right side
        steps:
          - after: after = 1
            say: >-
              Each place has its left side, and still lacks its right. So we turn round, with a
              fresh product, `after`, that starts at 1.
          - after: products[index] *=
            when: index == len(nums) - 1
            say: >-
              Nothing is after the last value, so its left side, {products[index]}, is its whole
              answer.
          - after: products[index] *=
            say: >-
              Index {index} has {old(products[index])} from its left, and {after} from its right.
              That makes {products[index]}, with its own {nums[index]} left out.
          - after: after *=
            when: index > 0
            say: >-
              The {nums[index]} is to the right of every place still to do, so it joins `after`,
              which becomes {after}.
    closing:
      - >-
        Each place got every value but its own, in two passes and with no division: {returned}.
