input: root = [40,20,70,10,30,35,80]
tries:
  - root = [2,2]
approaches:
  - id: bounds
    show:
      - {name: root, point: {node: node}}
      - {name: limits, value: "[str(low), str(high)]", as: list, columns: "['low', 'high']", point: {}}
    opening:
      - >-
        A node must be on the correct side of every node above it, and not just of its parent.
        Together they leave it a range of values.
      - >-
        A step to the left makes the parent's value the upper limit. A step to the right makes it
        the lower limit. The other limit is handed on.
    chapters:
      - title: Narrow the range
        steps:
          - before: return (
            when: node is root
            say: >-
              Nothing stands above the root, so its range runs from minus to plus infinity, and
              {node.val} fits.
          - before: return (
            when: node.val <= low
            say: >-
              This {node.val} is in the right subtree of {low}, so it must be larger than {low}. It
              is not, and the rule is broken.
          - before: return (
            when: node.val >= high
            say: >-
              This {node.val} is in the left subtree of {high}, so it must be smaller than {high}.
              It is not, and the rule is broken.
          - before: return (
            when: low == -inf
            say: >-
              We have only gone left, so there is no lower limit. {node.val} must just be smaller
              than {high}, and it is.
          - before: return (
            when: high == inf
            say: >-
              We have only gone right, so there is no upper limit. {node.val} must just be larger
              than {low}, and it is.
          - before: return (
            say: >-
              {node.val} is to the right of {low} and to the left of {high}, so it must lie between
              them. It does.
          - after: return (
            when: returned and (node.left or node.right)
            say: >-
              Every node that hangs from {node.val} fitted its range, so this subtree is sound.
          - after: return (
            when: not returned and low < node.val < high
            say: >-
              Node {node.val} fits, but a node farther down does not. One fault is enough, so false
              goes up.
    closing:
      - >-
        {"Every node fitted the range that its ancestors left it, so the answer is true." if
        returned else "One node fell outside the range that the nodes above left it, so the answer
        is false."}
