input: root = [5,8,2,8,7,4,6]
approaches:
  - id: carry_the_largest
    show:
      - {name: root, point: {node: node}}
      - {name: above it, value: "calls(node.val)[:-1]", when: has(node) and node is not root}
      - {name: largest}
    opening:
      - >-
        A node is good if nothing on the way down to it is larger. Of all the values above it, only
        the largest can decide that.
      - >-
        So each call is handed `largest`, the largest value on its own way down, and returns the
        number of good nodes in its subtree.
    chapters:
      - title: Hand the largest down
        steps:
          - after: good =
            when: node is root
            say: >-
              The root, {node.val}, has nothing above it, so it is good. We start `largest` at its
              own value, which lets it pass the same test as the rest.
          - after: good =
            when: node.val > largest
            say: >-
              The largest on the way to this {node.val} is only {largest}, so it is good.{f" Its
              children are handed {node.val}." if node.left or node.right else ""}
          - after: good =
            when: good
            say: >-
              This {node.val} equals the largest above it. Only a larger value does harm, so it is
              good.
          - after: good =
            say: >-
              This {node.val} has the larger {largest} above it, so it is not good.{f" A node below
              may still reach {largest}, so we go on." if node.left or node.right else ""}
          - after: return good +
            when: node.left or node.right
            say: >-
              Back at {node.val}, its two sides have found {many(returned - good, "good node")}. It
              adds {good} for itself, and reports {returned}.
    closing:
      - >-
        Each node was judged by its own way down, with one comparison. The tree has {many(returned,
        "good node")}.
