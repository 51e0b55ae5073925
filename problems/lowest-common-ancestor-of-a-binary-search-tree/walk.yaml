input: root = [50,20,80,10,40,null,null,null,null,30,45,25,35], p = 35, q = 25
tries:
  - root = [2,1,3], p = 2, q = 3
approaches:
  - id: descend
    show:
      - {name: root, value: given.root, point: {here: root, p: p, q: q}}
    opening:
      - >-
        We want the deepest node that has both {p.val} and {q.val} in its subtree. The root has
        both, but a lower node may have them too.
      - >-
        In a search tree, smaller values lie to the left and larger ones to the right. So a
        comparison tells us which side holds a value, without looking there.
    chapters:
      - title: Go down until they part
        steps:
          - after: low, high =
            say: >-
              The two may come in either order, so we call the smaller one `low`, {low}, and the
              larger one `high`, {high}.
          - after: while root
            when: entered and high < root.val
            say: >-
              The larger of the two, {high}, is smaller than {root.val}, so both lie on its left. A
              deeper node on that side has them both.
          - after: while root
            when: entered
            say: >-
              The smaller of the two, {low}, is larger than {root.val}, so both lie on its right. A
              deeper node on that side has them both.
          - after: while root
            when: root.val in (low, high)
            say: >-
              This is {root.val} itself, and {low + high - root.val} lies below it. Any step down
              would leave {root.val} behind, so we stop.
          - after: while root
            say: >-
              {root.val} lies between them: {low} is on its left, and {high} on its right. Either
              step down would lose one, so we stop.
          - after: root = root.left
            say: >-
              We step to {root.val}, whose subtree still holds both. We never need to look at the
              other side of {old(root.val)}.
    closing:
      - >-
        Node {returned.val} has both in its subtree, and no child of it does. So it is the lowest
        common ancestor.
