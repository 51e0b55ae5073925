input: root = [6,4,9,2,8,null,null,7]
tries:
  - root = []
approaches:
  - id: right_first
    show:
      - {name: root, point: {node: node}}
      - {name: view, columns: range(len(view))}
    opening:
      - >-
        From the right we see one node on each level, the rightmost. It need not be a right child.
      - >-
        We search the right side before the left, so the first node that we meet at any depth is the
        one that shows. The root has depth 0.
    chapters:
      - title: First to each depth
        steps:
          - after: if node is None
            when: root is None
            say: >-
              The tree is empty, so there is nothing to see.
          - after: view.append
            when: node is root
            say: >-
              The root, {node.val}, is alone at depth 0, so nothing can hide it. It goes into
              `view`, where we draw each value under its depth.
          - after: view.append
            say: >-
              `view` had no entry for depth {depth}, so {node.val} is the first node that we meet
              there. Nothing stands to its right, and it shows.
          - after: if depth == len(view)
            when: not entered
            say: >-
              Depth {depth} already has {view[depth]}, which hides this {node.val}.{" But a node
              below it may show, so we go on." if node.left or node.right else ""}
          - before: visit(node.left
            when: node.left and node.right
            say: >-
              The right side of {node.val} is done. Its left side may reach deeper, so we search
              that too.
          - before: visit(node.left
            when: node.left
            say: >-
              Node {node.val} has no right child, so its left side is next.
    closing:
      - >-
        Each depth kept the first node to reach it, so the view from the top down is {returned}.
