input: nums = [3,0,6,1,7,2,5]
tries:
  - nums = [0,1]
approaches:
  - id: xor
    show:
      - name: nums
        as: list
        point: {index: index}
      - name: not cancelled
        value: >-
          sorted({len(nums), *range(index + 1)} ^ set(nums[:index + 1])) if has(index) else
          [missing]
        as: list
        point: {}
      - name: missing
    opening:
      - >-
        One of the numbers from 0 to {len(nums)} is not in the list. Put that whole range beside the
        list, and it is the only number without a partner.
      - >-
        XOR, written `^`, cancels any number that it meets twice. We draw what has not cancelled
        yet, but the code keeps only the XOR of those, in `missing`.
    chapters:
      - title: Pair indices with values
        steps:
          - after: missing = len
            say: >-
              The indices will supply the range, but they stop at {len(nums) - 1}. So we begin with
              {missing} itself.
          - after: missing ^=
            when: index == num
            say: >-
              The index and the value are both {num}, so they cancel each other at once.
          - after: missing ^=
            say: >-
              Index {index} {f"cancels the {index} that we met in the list" if index in nums[:index]
              else "has no partner yet, so it stays"}. The value {num} {f"cancels the {num} that we
              began with" if num == len(nums) else f"cancels index {num}" if num < index else f"must
              wait for index {num}"}.
    closing:
      - >-
        Every number in the list has cancelled with its partner in the range. {returned} had none,
        so it is the one that is missing.
  - id: sum
    show:
      - name: nums
        as: list
        point: {}
      - {name: upwards, as: list, value: list(range(n + 1)), point: {}}
      - {name: downwards, as: list, value: "list(range(n, -1, -1))", point: {}}
    opening:
      - >-
        One of the numbers from 0 to {len(nums)} is not in the list. We know what they would add up
        to if none were missing.
    chapters:
      - title: Compare the sums
        steps:
          - after: n = len
            say: >-
              Write 0 to {n} upwards and downwards. Each of the {n + 1} pairs makes {n}, and every
              number is there twice. So 0 to {n} add up to {n} × {n + 1} / 2 = {n * (n + 1) // 2}.
          - after: return n
            when: returned == 0
            say: >-
              The list adds up to {sum(nums)} too. So the missing number adds nothing to the sum.
          - after: return n
            say: >-
              The list adds up to {sum(nums)}, which is {returned} short.
    closing:
      - >-
        Only the missing number can account for the difference, so the answer is {returned}.
