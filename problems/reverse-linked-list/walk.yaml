input: head = [1,2,3,4]
approaches:
  - id: iterative
    show:
      # A null is drawn as a list, so that it keeps its row.
      - {name: head, when: head, point: {}}
      - {name: head, value: "['null']", as: list, when: not head}
      - {name: following, when: has(following) and following is not head and following, point: {}}
      - name: following
        value: "['null']"
        as: list
        when: has(following) and head and not following
      - {name: done, when: has(done) and done, point: {}}
      - {name: done, value: "['null']", as: list, when: has(done) and not done}
    opening:
      - >-
        We move the nodes one at a time from the front of `head` to the front of a second list,
        `done`. The last to move ends up first.
    chapters:
      - title: Turn each link round
        steps:
          - after: done = None
            when: not head
            say: The list is empty, so there is no link to turn, and `done` stays empty too.
          - after: done = None
            say: >-
              `done` starts as null. That will be the end of the reversed list.
          - after: following =
            when: following
            say: >-
              The link from {head.val} is our only way to reach {following.val}. We are about to
              change it, so we first save {following.val} as `following`.
          - after: following =
            say: Nothing comes after {head.val}, so `following` is null, and this round is the last.
          - after: head.next = done
            when: not done
            say: >-
              {head.val} was first, so it must end up last. Its link becomes null, the empty `done`.
          - after: head.next = done
            say: >-
              {head.val} came after {done.val}, and now points back at it. So it leads into the part
              that is reversed.
          - after: head = following
            when: head
            say: >-
              The reversed part starts at {done.val}, so `done` moves there. `head` goes on to
              {head.val}, the node that we saved.
          - after: head = following
            say: >-
              `done` moves to {done.val}, and `head` becomes null. No node is left to move.
    closing:
      - >-
        `head` is null, so it is `done` that we return: {f"the reversed list, which starts at
        {returned.val}" if returned else "the empty list"}.
