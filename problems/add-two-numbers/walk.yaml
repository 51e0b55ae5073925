input: l1 = [2,8,4,9,9], l2 = [5,6,7]
approaches:
  - id: column_by_column
    show:
      - {name: l1, value: given.l1, point: {l1: l1}}
      - {name: l2, value: given.l2, point: {l2: l2}}
      - {name: sum, value: dummy.next, when: dummy.next, point: {}}
      - {name: carry}
    opening:
      - >-
        The units come first, which is just where a sum on paper begins. So we walk both lists
        together, and add one column at a time.
    chapters:
      - title: Add the columns
        steps:
          - after: while l1 or l2
            when: l1 and l2
            say: >-
              This column holds {l1.val} and {l2.val}. With {"the 1 carried in" if carry else
              "nothing carried in"}, that will make {l1.val + l2.val + carry}.
          - after: while l1 or l2
            when: l1 or l2
            say: >-
              `{"l2" if l1 else "l1"}` has ended, so it counts as 0. The other's {(l1 or l2).val},
              with {"the 1 carried in" if carry else "nothing carried in"}, will make {(l1 or
              l2).val + carry}.
          - after: while l1 or l2
            when: carry
            say: >-
              Both lists have ended, but a 1 is still carried. It needs a column of its own, or the
              sum would lose its highest digit.
          - after: tail = tail.next
            when: carry
            say: >-
              {total} is too large for one digit. The new node takes the {digit}, and the ten is
              carried as 1 into the next column.
          - after: tail = tail.next
            say: >-
              {total} fits in one digit, so it becomes the next node, and nothing is carried.
    closing:
      - >-
        No digit and no carry is left. Read from its last node to its first, the sum is
        {"".join(str(it.val) for it in follow(returned, "next"))[::-1]}.
