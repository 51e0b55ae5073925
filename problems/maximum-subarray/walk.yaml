input: nums = [3,-5,4,-1,6,-7,1]
approaches:
  - id: running_sum
    show:
      - name: nums
        point: {number: turn(number)}
        # The stretch begins after the lowest running total so far.
        window:
          - "max(range(turn(number) + 1), key=lambda at: (-sum(nums[:at]), -at))"
          - turn(number)
      - name: ending_here
      - name: best
    opening:
      - >-
        We want the unbroken stretch with the greatest sum. At each number, we find the best stretch
        that ends there.
      - >-
        It either extends the best stretch before it, or starts afresh. The sign of that earlier sum
        tells us which.
    chapters:
      - title: Extend or start afresh
        steps:
          - after: ending_here = max(
            when: turn(number) == 0
            say: >-
              Only one stretch ends at the first number: {number} on its own.
          - after: ending_here = max(
            when: old(ending_here) < 0
            say: >-
              The stretch behind us sums to {old(ending_here)}, and would only drag {number} down.
              We drop it, and start afresh.
          - after: ending_here = max(
            when: old(ending_here) == 0
            say: >-
              The stretch behind us sums to 0, so it neither helps nor harms. The best that ends
              here is {number}.
          - after: ending_here = max(
            when: ending_here < 0
            say: >-
              {number} pulls the sum from {old(ending_here)} down to {ending_here}. Even the best
              stretch that ends here is a debt.
          - after: ending_here = max(
            when: number < 0
            say: >-
              {number} lowers the sum to {ending_here}. But that is no debt, so it can do no harm to
              what follows.
          - after: ending_here = max(
            say: >-
              The {old(ending_here)} behind us is worth having, so we extend the stretch:
              {old(ending_here)} + {number} = {ending_here}.
          - after: best = max(
            when: best > old(best)
            say: >-
              {best} beats our record of {old(best)}. We note it, since the sum may fall again.
    closing:
      - >-
        The best stretch ends somewhere, and we have seen the best for every end. The answer is
        {returned}.
