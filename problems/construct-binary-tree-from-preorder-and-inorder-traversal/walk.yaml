input: preorder = [6,8,2,5,4,9], inorder = [8,2,6,4,5,9]
approaches:
  - id: index_map
    show:
      - {name: preorder, point: {root: preorder.index(node.val)}}
      - {name: inorder, point: {middle: middle}, window: [start, end - 1]}
      - {name: subtree, value: node if has(node) else returned, point: {}}
    opening:
      - >-
        `preorder` lists a root before its subtrees, so it tells us which node comes next. `inorder`
        lists a root between them, so it tells us what lies on each side.
      - >-
        Each subtree fills one unbroken stretch of `inorder`, at first the whole list. Its root cuts
        that into two shorter stretches, which we build in the same way.
    chapters:
      - title: Take a root, and cut
        steps:
          - after: places =
            say: >-
              We shall ask where each value stands in `inorder`, so we note all the places in a map,
              once.
          - after: middle =
            when: end - start == 1
            say: >-
              Next in `preorder` is {node.val}. It is alone in its stretch of `inorder`, so it is a
              leaf.
          - after: middle =
            say: >-
              {"First" if node.val == preorder[0] else "Next"} in `preorder` is {node.val}, so it is
              the root of this stretch. It cuts `inorder` at index {middle}, with
              {listed(inorder[start:middle])} on its left, and {listed(inorder[middle + 1:end])} on
              its right.
          - after: node.left =
            when: node.left
            say: >-
              The subtree at {node.left.val} is finished, and hangs on the left of {node.val}.{f"
              The first unused value in `preorder`, {preorder[preorder.index(node.val) + middle -
              start + 1]}, starts the right side." if middle + 1 < end else ""}
          - after: node.right =
            when: node.right
            say: >-
              The subtree at {node.right.val} hangs on the right of {node.val}. That completes the
              stretch {inorder[start:end]}.
    closing:
      - >-
        Each value was a root once, and its sides were forced. So this is the only tree that gives
        both lists.
