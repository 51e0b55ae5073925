input: root = [6,2,9,1,4,null,null,null,null,7]
tries:
  - root = []
approaches:
  - id: recursive
    show:
      - {name: root, value: given.root, point: {here: root}}
      - {name: open calls, value: calls(root.val), as: stack, when: root}
    opening:
      - >-
        We want the number of nodes on the longest way down. That way is the root, and then the
        longest way down in one of its two subtrees.
      - >-
        So each node asks both sides for their depth, keeps the larger, and adds 1 for itself. An
        empty side answers 0.
    chapters:
      - title: Ask down, answer up
        steps:
          - after: return 0
            when: given.root is None
            say: >-
              The whole tree is empty, so there is no node to count.
          - before: return 1 + max
            when: root.left and root.right
            say: >-
              Node {root.val} cannot tell which side is deeper without asking. It waits, while we
              ask its left child, {root.left.val}, and then its right child, {root.right.val}.
          - before: return 1 + max
            when: root.left or root.right
            say: >-
              Node {root.val} has only one child, {(root.left or root.right).val}, so its depth
              waits on that child's.
          - after: return 1 + max
            when: root.left or root.right
            say: >-
              Back at {root.val}, the left has answered {self.maxDepth(root.left)} and the right
              {self.maxDepth(root.right)}. A way down takes only one side, so it keeps the larger,
              adds 1 for itself, and answers {returned}.
          - after: return 1 + max
            say: >-
              Node {root.val} is a leaf. Both of its empty sides answer 0, so it counts only itself,
              and answers 1.
    closing:
      - >-
        The first call answers for the whole tree, so the depth is {returned}.
