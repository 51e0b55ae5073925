input: root = [1,2,null,3,4,5,null,null,6]
approaches:
  - id: one_pass
    show:
      - {name: root, point: {node: node}}
      - {name: heights, value: "{'left': left, 'right': right}", point: {}}
      - {name: longest}
    opening:
      - >-
        We want the longest path, in edges. Every path has one highest node, where it bends, and
        from there it goes down on the left and on the right.
      - >-
        So we ask each node how far down its two sides go. That is their height: the number of nodes
        on the longest way down, or 0 for an empty side.
    chapters:
      - title: Pass the heights up
        steps:
          - before: left, right =
            when: node.left or node.right
            say: Node {node.val} cannot know its height before its children do, so we go down first.
          - after: return 1 + max
            when: not node.left and not node.right
            say: >-
              Node {node.val} is a leaf. Both sides are empty, so no edge hangs from it, and its
              height is 1: just itself.
          - after: longest = max(
            when: longest > old(longest)
            say: >-
              Back at node {node.val}, a path can go {many(left, "edge")} down on the left and
              {right} on the right. That makes {longest}, the longest so far.
          - after: longest = max(
            when: left + right > 0
            say: >-
              The best path that bends at node {node.val} has {left} + {right} = {many(left + right,
              "edge")}, which does not beat {longest}.
          - after: return 1 + max
            when: node is not root
            say: >-
              A path from above can follow only one side of node {node.val}. So it reports the
              deeper side, {max(left, right)}, plus 1 for itself: height {returned}.
    closing:
      - >-
        Every node has had its turn as the bend, so the diameter is {returned}. It is the best sum
        that we noted on the way, and not the height that the root reports.
