input: head = [1,2,3,4,5,6,7]
approaches:
  - id: reverse_half
    show:
      - name: head
        point:
          middle: None if has(back) else middle
          fast: None if has(rest) else fast
          front: front
      - {name: rest, when: rest, point: {}}
      - {name: back, when: back, point: {}}
    opening:
      - >-
        The new order takes turns: a node from the front, then a node from the back. But the links
        only lead forwards.
      - So we cut the list in the middle, turn the second half round, and weave the halves together.
    chapters:
      - title: Find the middle
        steps:
          - after: middle, fast = head
            say: >-
              We do not know the length, so two pointers race. `fast` starts one node ahead, which
              makes `middle` stop on the last node of the first half.
          - after: middle, fast = middle.next
            when: fast and fast.next
            say: >-
              `middle` takes one step, to {middle.val}, and `fast` takes two, to {fast.val}. `fast`
              is not at the end yet, so `middle` is not yet halfway.
          - after: middle, fast = middle.next
            say: >-
              `middle` steps to {middle.val}, and `fast` {"reaches the last node" if fast else
              "runs off the end"}. At half its speed, `middle` has come halfway.
          - after: rest, middle.next =
            when: rest
            say: >-
              We cut after {middle.val}, and hold the second half as `rest`. Without the cut, the
              finished list would loop back into itself.
          - after: rest, middle.next =
            say: A single node has no second half, so there is nothing to move.
      - title: Reverse the second half
        steps:
          - after: rest.next, back, rest =
            when: not rest
            say: >-
              {back.val} is the last to move over. So `back` starts at the old tail, and gives the
              nodes in just the order that we need.
          - after: rest.next, back, rest =
            when: not back.next
            say: >-
              {back.val} leaves `rest` and starts a new list, `back`. Each later node will go in
              front of it, so it ends up last.
          - after: rest.next, back, rest =
            say: >-
              {back.val} came after {back.next.val}, and now points at it. One more link is turned
              round.
      - title: Weave the halves
        steps:
          - after: front, back = after_front
            when: front
            say: >-
              {old(back.val)} is next from the back, so it goes in between {old(front.val)} and
              {front.val}. We saved both onward links first, so neither half is lost.
          - after: front, back = after_front
            say: >-
              {old(back.val)} goes after {old(front.val)}. The halves were equally long, so it ends
              the list.
    closing:
      - >-
        {"The list was in the right order already." if not head.next else "`back` is used up" + (f",
        and the middle node, {front.val}, is last without being moved" if front else "") + ". Only
        links have changed, and we needed just a few pointers."}
