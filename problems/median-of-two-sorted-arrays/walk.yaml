input: nums1 = [1,3,5,7,12,15], nums2 = [2,4,6,8,10,11,13,14]
tries:
  - nums1 = [2,9,15], nums2 = [4,20]
  - nums1 = [], nums2 = [4,7]
approaches:
  - id: search_the_cut
    show:
      - name: shorter
        value: >-
          shorter[:cut] + ['|'] + shorter[cut:] if has(cut) else sorted((nums1, nums2), key=len)[0]
        as: list
        point: {}
      - name: longer
        value: >-
          longer[:(total + 1) // 2 - cut] + ["|"] + longer[(total + 1) // 2 - cut:] if has(cut) else
          sorted((nums1, nums2), key=len)[1]
        as: list
        point: {}
      - {name: low}
      - {name: high}
    opening:
      - >-
        The median lies where the lower half of all the numbers ends. That half is made of some from
        the front of one array, and the rest from the front of the other.
    chapters:
      - title: Find the cut
        steps:
          - after: low, high = 0
            say: >-
              With {many(total, "number")} in all, the lower half holds {(total + 1) // 2}{", as it
              takes the middle one" if total % 2 else ""}. {f"We search for how many the shorter
              array gives, from 0 to {high}." if high else "The shorter array is empty, so it can
              give none."}
          - after: cut =
            say: >-
              We try taking {cut} from the shorter array, {f"the middle of {low} to {high}" if low <
              high else "the only choice left"}. The longer must then give {(total + 1) // 2 - cut},
              to fill the lower half.
          - after: if short_left >
            when: entered
            say: >-
              {short_left} is before the shorter array's cut, yet it is above the {long_right} after
              the other cut. It does not belong in the lower half.
          - after: high = cut - 1
            say: >-
              So the shorter array gave too many, and giving more would be worse. It must give at
              most {high}.
          - after: elif long_left >
            when: entered
            say: >-
              {long_left} is before the longer array's cut, yet it is above the {short_right} after
              the other cut. The {short_right} has the better claim to the lower half.
          - after: low = cut + 1
            say: >-
              So the shorter array gave too few, and giving fewer would be worse. It must give at
              least {low}.
          - after: elif long_left >
            when: inf in (short_right, long_right, -short_left, -long_left)
            say: >-
              Nothing before a cut is above anything after one, so these cuts are right. Where a cut
              is at an end, an infinity stands in for the missing number, and passes the test.
          - after: elif long_left >
            say: >-
              {short_left} is at most {long_right}, and {long_left} is at most {short_right}. So
              nothing before a cut is above anything after one, and these cuts are right.
          - after: right = min
            when: total % 2
            say: >-
              The total, {total}, is odd, so the middle number is the largest before the cuts, which
              is {left}.
          - after: right = min
            say: >-
              The total, {total}, is even, so we need the mean of two numbers: {left}, the largest
              before the cuts, and {right}, the smallest after them.
    closing:
      - The median is {returned}. We read only the numbers beside the cuts, and merged nothing.
