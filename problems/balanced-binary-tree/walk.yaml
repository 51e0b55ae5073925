input: root = [5,2,8,1,null,6,9,null,3]
tries:
  - root = []
  - root = [1,2,3,4]
approaches:
  - id: bottom_up
    show:
      - {name: root, point: {node: node}}
      - {name: heights, value: "[left, right]", as: list, columns: "['left', 'right']", point: {}}
    opening:
      - >-
        At every node, the heights of the two sides may differ by at most 1. A height counts the
        nodes on the longest way down, so an empty side has 0.
      - >-
        Each call reports its height to its parent. If it finds a fault, it reports -1, which no
        real height can be.
    chapters:
      - title: Report a height, or a fault
        steps:
          - after: return 0
            when: root is None
            say: >-
              The tree is empty, so no node can break the rule.
          - before: left, right =
            when: node.left or node.right
            say: >-
              To judge node {node.val} we need the heights of its sides, so we go down first.
          - after: return unbalanced
            when: unbalanced in (left, right)
            say: >-
              Node {node.val} hears -1 from its {"left" if left == -1 else "right"}. One fault
              anywhere spoils the tree, so it passes the -1 on without comparing.
          - after: return unbalanced
            say: >-
              The sides of {node.val} have heights {left} and {right}, which differ by {abs(left -
              right)}. That breaks the rule, so it reports -1.
          - after: return 1 + max
            when: left == right == 0
            say: >-
              Node {node.val} is a leaf. Both of its sides have height 0, so it passes, and reports
              height 1.
          - after: return 1 + max
            say: >-
              The sides of {node.val} have heights {left} and {right}, which {"are equal" if left ==
              right else "differ by only 1"}. It passes, and reports height {returned}: the larger,
              plus 1 for itself.
    closing:
      - >-
        {"A real height came back, so no node broke the rule. The answer is true." if returned else
        "The -1 has reached the top, so some node broke the rule. The answer is false."}
