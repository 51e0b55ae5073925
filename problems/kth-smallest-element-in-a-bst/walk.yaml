input: root = [50,20,80,10,35,60,null,null,null,30], k = 4
approaches:
  - id: stop_early
    show:
      - {name: root, point: {node: node, counted: smallest if node is None else None}}
      - {name: stack, value: "[it.val for it in stack]", as: stack}
      - {name: k}
    opening:
      - >-
        Read from left to right, a search tree is sorted: first a node's left subtree, then the
        node, then its right subtree.
      - >-
        We count nodes in that order, and stop at number {k}. A stack remembers the nodes that we
        have passed but not yet counted.
    chapters:
      - title: Count from the smallest
        steps:
          - after: stack.append
            when: node.left
            say: >-
              There are smaller values on the left of {node.val}. They must be counted first, so
              {node.val} waits on the stack.
          - after: stack.append
            say: >-
              {node.val} goes on the stack. It has no left child, so the way down ends here.
          - after: k -= 1
            when: k == 0
            say: >-
              {smallest.val} comes off the stack next, so it is number {given.k} in order. That
              brings `k` to 0, and we stop.
          - after: k -= 1
            say: >-
              Nothing smaller than {smallest.val} is left to count, so it leaves the stack as number
              {given.k - k}. That leaves {k} to go.
          - after: node = smallest.right
            when: node
            say: >-
              The values just after {smallest.val} are in its right subtree, so we move to
              {node.val} before we take any more from the stack.
          - after: node = smallest.right
            say: >-
              {smallest.val} has no right subtree, so the next value is the one that waits on top of
              the stack, {stack[-1].val}.
    closing:
      - >-
        The answer is {returned}. We counted {many(given.k, "node")}, and never had to count a
        larger one.
