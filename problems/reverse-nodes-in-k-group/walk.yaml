input: head = [1,2,3,4,5,6,7,8], k = 3
tries:
  - head = [1,2,3,4], k = 2
approaches:
  - id: iterative
    show:
      - name: list
        value: dummy.next if has(dummy) else head
        point:
          before: before
          first: first
          after: after
      - name: to move
        value: '[it.val for it in follow(node, "next") if it not in follow(after, "next")]'
        as: list
        when: has(done) and done and (done is first or done not in follow(dummy, "next")) and k > 1
        point: {}
      - name: done
        when: has(done) and done and (done is first or done not in follow(dummy, "next")) and k > 1
        point: {}
    opening:
      - >-
        We reverse {many(k, "node")} at a time. The hard part is the joins: each group must stay
        linked to what comes before it, and to what comes after.
    chapters:
      - title: Count, reverse, join
        steps:
          - after: before = dummy
            say: >-
              `before` is the node that comes just before the group. The first group has none, so we
              put a spare node there, the dummy, which is not drawn.
          - after: done = after
            say: >-
              From {first.val} we can count {many(k, "node")}, so this group is full. `done` starts
              at {after.val if after else "null"}, just past the group, and each node in turn will
              go on its front. {"That keeps the rest of the list attached." if after else "So the
              reversed group will end the list."}
          - after: done, node =
            when: done is first
            say: >-
              {done.val} is first in its group, so it must end up last. It points at {after.val if
              after else "null"}, just past the group.
          - after: done, node =
            when: node is after
            say: >-
              {done.val} points back at {done.next.val}, and the group is reversed. But {"the dummy"
              if before is dummy else before.val} still points at {first.val}, so the list skips the
              rest of the group.
          - after: done, node =
            say: >-
              {done.val} came after {done.next.val}, and goes in front of it. For the moment, we
              hold it only as `done`.
          - after: before.next = done
            say: >-
              We point {"the dummy" if before is dummy else before.val} at {done.val}, the front of
              the reversed group, and the list is whole. {first.val} ends the group, so it is the
              next `before`.
          - after: if after is None
            when: entered
            say: >-
              From {first.val} we count only {many(turn(_), "node")}, and a group needs {k}. We have
              changed no link here, so the order stays as it was.
          - after: while first :=
            when: not entered
            say: >-
              Nothing follows {before.val}, so the last group was a full one, and no node is left
              over.
    closing:
      - >-
        We return what follows the dummy, the list that starts at {returned.val}. Each node was
        counted once, and moved at most once.
