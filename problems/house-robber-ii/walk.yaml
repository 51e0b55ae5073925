input: nums = [5,9,1,2,3,4]
tries:
  - nums = [7]
  - nums = [0,0,0]
approaches:
  - id: two_rows
    show:
      - {name: nums, point: {house: house}}
      - name: row
        as: list
        value: "[cash if start <= at < end else '·' for at, cash in enumerate(given.nums)]"
        point: {}
      - {name: two_back}
      - {name: one_back}
      - {name: best}
    opening:
      - >-
        {"The houses form a ring, so we cannot rob both ends of the list. Leave one end out, and the
        rest is a straight row." if len(nums) > 1 else "In a ring, the two ends of the list are
        usually neighbours, and we must leave one of them out."}
    chapters:
      - title: Solve each row
        steps:
          - after: return nums[0]
            say: But there is only one house. It has no neighbour, so we simply rob it.
          - after: two_back, one_back = 0, 0
            when: start == 0
            say: >-
              First we leave out the last house, so the first is free to be robbed. We carry the
              best totals up to one house back and two houses back.
          - after: two_back, one_back = 0, 0
            say: >-
              Now we leave out the first house, so the last is free. This is a new row, and both
              totals start again at 0.
          - after: best = max(
            when: house == start
            say: House {house} starts this row, so the best so far is its own {best}.
          - after: best = max(
            when: best > one_back
            say: >-
              Robbing house {house} adds {nums[house]} to the {two_back} from before its neighbour.
              That makes {best}, and beats the {one_back} for skipping it.
          - after: best = max(
            say: >-
              Robbing house {house} would give {two_back} + {nums[house]}. That is no more than the
              {one_back} for skipping it, so the best stays.
          - after: return one_back
            say: >-
              The row ends here. Without the {"last" if start == 0 else "first"} house, the most
              that we can take is {returned}.
    closing:
      - >-
        {"The answer is" if len(nums) == 1 else "Every lawful choice lies within one of those rows,
        so the answer is the better of them:"} {returned}.
