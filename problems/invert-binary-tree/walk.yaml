input: root = [4,2,7,1,3,null,9]
tries:
  - root = []
approaches:
  - id: recursive
    show:
      - {name: root, value: given.root, point: {here: root}}
    opening:
      - >-
        In a mirror, every node keeps its parent, but left and right change places.
      - >-
        So to mirror a tree, we mirror each of its two subtrees, and then hang each on the other
        side.
    chapters:
      - title: Mirror, then swap
        steps:
          - after: if root
            when: given.root is None
            say: >-
              The tree is empty, so there is nothing to swap.
          - before: root.left, root.right =
            when: root.left and root.right
            say: >-
              Node {root.val} has two subtrees. A swap alone would not turn them round inside, so we
              first mirror each, starting on the right.
          - before: root.left, root.right =
            when: root.left or root.right
            say: >-
              Node {root.val} has a subtree only on its {"left" if root.left else "right"}. That
              must be mirrored too, so we go down.
          - after: root.left, root.right =
            when: root.left and root.right
            say: >-
              Both subtrees of {root.val} are mirrored, so they change places: {root.left.val} moves
              to the left and {root.right.val} to the right, each with all that hangs below it.
          - after: root.left, root.right =
            when: root.left or root.right
            say: >-
              Back at {root.val}, the child {(root.left or root.right).val} changes places with the
              empty side, and so lands on the {"left" if root.left else "right"}.
          - after: root.left, root.right =
            say: >-
              Node {root.val} is a leaf: it has no children, so it is its own mirror image.
    closing:
      - >-
        {"Every node has had its sides swapped exactly once, so each level reads backwards." if
        returned else "An empty tree is its own mirror image."} We return the root that we were
        given.
