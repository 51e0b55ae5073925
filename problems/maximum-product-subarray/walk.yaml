input: nums = [2,-3,2,-2,0,-1,4]
tries:
  - nums = [2,3]
approaches:
  - id: largest_and_smallest
    show:
      - name: nums
        point: {num: turn(num)}
      - name: candidates
        when: turn(num) > 0
        point: {}
      - name: largest
      - name: smallest
      - name: best
    opening:
      - >-
        We want the largest product of an unbroken stretch. We ask, at each number, about the
        stretches that end there.
      - >-
        A negative number turns the smallest product into the largest. So we carry both along. Each
        number then has three candidates: itself alone, times the largest, and times the smallest.
    chapters:
      - title: Carry both extremes
        steps:
          - after: largest, smallest = max(
            when: turn(num) == 0
            say: >-
              Only one stretch ends at the first number, so {num} is both the largest and the
              smallest product.
          - after: largest, smallest = max(
            when: num == 0
            say: >-
              Any stretch that ends at this 0 has a product of 0. What we carried is wiped out.
          - after: largest, smallest = max(
            when: largest == num
            say: >-
              Extending an earlier stretch gives at most {max(num * old(largest), num *
              old(smallest))}. That does not beat {num} alone, so the largest starts afresh. The
              least candidate, {smallest}, is the smallest.
          - after: largest, smallest = max(
            when: num < 0
            say: >-
              {num} is negative, so it turns the order round. The old smallest gives the new
              largest: {old(smallest)} × {num} = {largest}. The smallest is the lower of {num} alone
              and {old(largest)} × {num}.
          - after: largest, smallest = max(
            say: >-
              {num} is positive, so the largest stays on top: {old(largest)} × {num} = {largest}.
              The smallest is the lower of {num} alone and {old(smallest)} × {num}.
          - after: best = max(
            when: best > old(best)
            say: >-
              {best} beats our record of {old(best)}. We note it, as a later number may spoil this
              stretch.
    closing:
      - >-
        The best stretch has to end somewhere, and we have tried every end. The answer is
        {returned}.
