input: nums = [5,3,9,3,6,5,9]
tries:
  - nums = [-2,-2,3]
approaches:
  - id: xor
    show:
      - name: nums
        as: list
        point: {num: turn(num)}
      - name: bits
        value: >-
          [format(it & 65535, "b").zfill(16 if min(nums) < 0 else max(nums).bit_length()) for it in
          (num, single)]
        as: table
        rows: >-
          ["num", "single"]
        columns: >-
          range(15, -1, -1) if min(nums) < 0 or max(nums) > 255 else [1 << i for i in range(max(1,
          max(nums).bit_length()))][::-1]
        point: {}
      - name: single
    opening:
      - >-
        We want the value that has no partner, and may remember only one number.
      - >-
        XOR, written `^`, flips the bits where a number has a 1. Doing it twice flips them back, so
        a pair leaves no trace.{" A negative number has endless 1s on its left; we draw its last 16
        bits." if min(nums) < 0 else ""}
    chapters:
      - title: Let the pairs cancel
        steps:
          - after: single ^= num
            when: num == 0
            say: >-
              0 has no 1s, so it flips nothing. If it is the lone value, the pairs will leave 0
              anyway.
          - after: single ^= num
            when: turn(num) == 0
            say: >-
              `single` starts at 0, so flipping the bits of {num} makes it {num}. Above each bit is
              {"its position" if min(nums) < 0 or max(nums) > 255 else "what it is worth"}.
          - after: single ^= num
            when: num in nums[:turn(num)]
            say: >-
              The second {num} flips back just what the first one flipped. What is left is {" ^
              ".join(str(it) for it in nums[:turn(num)] if nums[:turn(num) + 1].count(it) == 1) or
              "0"}, as if {num} had never come.
          - after: single ^= num
            when: old(single) == 0
            say: >-
              {num} has not come before, and `single` was 0. So flipping its bits makes `single`
              {num}.
          - after: single ^= num
            say: >-
              {num} has not come before, so it is mixed in. `single` is {" ^ ".join(str(it) for it
              in nums[:turn(num) + 1] if nums[:turn(num) + 1].count(it) == 1)} = {single}.
    closing:
      - >-
        Any value that came twice has undone itself. Only the flips of {returned} remain, so it is
        the answer.
