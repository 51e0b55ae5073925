input: nums = [2,3,3,2,2]
tries:
  - nums = [1,2]
approaches:
  - id: table
    show:
      - name: nums
        point: {num: count - 1}
      - name: can_make
        as: table
        value: >-
          [[("✓" if it else "-") if r == 0 or has(target) and (r, c) <= (count, target) else "·" for
          c, it in enumerate(row)] for r, row in enumerate(can_make)]
        rows: >-
          ["none", *nums]
        mark: >-
          [(count, half)] if has(returned) else [(count - 1, target)] if by_leaving else [(count -
          1, target - num)] if by_taking else [(count - 1, it) for it in (target, target - num) if
          it >= 0]
        point: {}
    opening:
      - >-
        We want two groups with the same sum. The total is {sum(nums)}. If some of the numbers make
        half of it, the rest make the other half.
    chapters:
      - title: Find the half
        steps:
          - after: return False
            say: >-
              {sum(nums)} is odd, so it cannot be split into two equal whole numbers.
          - after: can_make[0][0]
            say: >-
              We need {half}. Each column is a sum, and each row brings in one more number. A sum
              gets a tick if the numbers so far can make it, and a dash if not. With no numbers, we
              can make only 0.
      - title: Bring in each number
        steps:
          - after: can_make[count][target] =
            when: by_taking and not by_leaving
            say: >-
              The row above can make {target - num} without this {num}. Take it too, and we have a
              new sum: {target}.
          - after: can_make[count][target] =
            when: target == 0
            say: >-
              Next comes {num}. We may leave it out, so each tick in the row above carries down,
              beginning with 0.
          - after: can_make[count][target] =
            when: target == half and by_leaving
            say: >-
              We could make {half} before this {num}, so we still can, by leaving it out.
          - after: can_make[count][target] =
            when: target == half and num > half
            say: >-
              {num} is more than {half} on its own, so taking it is no help.
          - after: can_make[count][target] =
            when: target == half
            say: >-
              To make {half}, the row above would need a tick at {half}, to leave this {num}, or at
              {half - num}, to take it. It has neither.
    closing:
      - >-
        {f"Some of the numbers make {half}, and so do the others: true" if returned else "No group
        makes exactly half of the total, so the answer is false"}.
