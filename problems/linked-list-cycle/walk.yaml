input: head = [1,2,3,4,5,6,7], pos = 2
tries:
  - head = [1,2,3], pos = -1
  - head = [3,3,3,3], pos = -1
approaches:
  - id: two_speeds
    show:
      - {name: head, point: {slow: slow, fast: fast}}
    opening:
      - >-
        Two pointers race down the list. If it ends, the faster one will find the end. If it loops,
        the faster one will come round behind the slower, and catch it.
    chapters:
      - title: Run the race
        steps:
          - after: slow = fast
            when: head
            say: >-
              Both start on the head. Being together here proves nothing, so we compare them only
              after a move.
          - after: slow = slow.next
            when: slow is fast
            say: >-
              `slow` steps onto the node where `fast` is. That is no meeting, since `fast` has yet
              to move, and we compare only after both have.
          - after: slow = slow.next
            say: >-
              `slow` takes its one step, from {old(slow.val)} to {slow.val}.
          - after: fast = fast.next
            when: not fast
            say: >-
              `fast` takes two steps, and runs off the end.
          - after: fast = fast.next
            when: fast is slow
            say: >-
              `fast` takes two steps, and lands on the very node where `slow` is. It has gone
              further, so it can only have come round a loop.
          - after: fast = fast.next
            when: fast.val == slow.val
            say: >-
              `fast` takes two steps, to another {fast.val}. The values are equal, but the nodes are
              not the same, so that is no meeting.
          - after: fast = fast.next
            when: slow in follow(fast, "next")
            say: >-
              `fast` takes two steps, to {fast.val}. Going on round the loop, it is
              {many(follow(fast, "next").index(slow), "link")} behind `slow`. Each round shrinks
              that gap by one.
          - after: fast = fast.next
            say: >-
              `fast` takes two steps, to {fast.val}. It is ahead of `slow`, and we cannot tell
              anything yet.
          - after: return False
            when: not head
            say: The list is empty, so there is no node to come back to.
          - after: return False
            say: >-
              `fast` has no room for two more steps, so the list has an end.
    closing:
      - >-
        {"The pointers met, so there is a cycle" if returned else "A list that ends has no cycle"}.
        We needed no record of the nodes that we passed.
