input: list1 = [1,2,5,8], list2 = [3,4,5,9,12]
approaches:
  - id: iterative
    show:
      # A null is drawn as a list, so that it keeps its row.
      - {name: list1, when: list1, point: {}}
      - {name: list1, value: "['null']", as: list, when: not list1}
      - {name: list2, when: list2, point: {}}
      - {name: list2, value: "['null']", as: list, when: not list2}
      - name: answer
        value: >-
          ["dummy"] + [it.val for it in follow(dummy, "next")[1:] if it not in follow(list1, "next")
          + follow(list2, "next") or not (list1 and list2) and tail.next is (list1 or list2)]
        as: list
        point: {tail: 'follow(dummy, "next").index(tail)'}
    opening:
      - >-
        Both lists are sorted, so the smallest node of all is at the front of one of them. We only
        ever need to compare the two fronts.
    chapters:
      - title: Take the smaller front
        steps:
          - after: tail = dummy
            say: >-
              The answer begins with a dummy, a spare node that we drop at the end. So even the
              first real node has a `tail` to be linked to.
          - after: tail = smaller
            when: >-
              list1 and list2 and smaller.next is list1 and smaller.val == list2.val or list2 and
              not list1 and smaller.val == list2.val
            say: >-
              Both fronts are {smaller.val}, so either may go first. We take the one from `list1`,
              and the other waits its turn.
          - after: tail = smaller
            when: smaller.next is list1
            say: >-
              {smaller.val} is below the {list2.val} at the front of `list2`, and so below all of
              that list. It goes next, and only `list1` moves on.
          - after: tail = smaller
            say: >-
              `list2` has the smaller front, {smaller.val} against {list1.val}. We link that node
              after the tail, and {list1.val} stays to be compared again.
          - after: tail.next = list1 or
            when: list1 or list2
            say: >-
              `{"list2" if list1 else "list1"}` is empty. What is left of the other, from
              {tail.next.val} on, is already sorted and linked, so one link attaches it all.
          - after: tail.next = list1 or
            say: Both lists are empty, so nothing follows the dummy.
    closing:
      - We return what comes after the dummy. No node was copied, and only links have changed.
