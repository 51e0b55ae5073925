input: root = [-9,6,4,3,5,-7,2]
tries:
  - root = [1,-9,null,2]
approaches:
  - id: one_pass
    show:
      - {name: root, point: {node: node}}
      - {name: gains, value: "[left, right]", as: list, columns: "['left', 'right']", point: {}}
      - {name: best}
    opening:
      - >-
        Every path has one highest node, its top, and may go down on each side of it. We try every
        node as the top.
      - >-
        Each node reports a gain to its parent: the best sum straight down from it, or 0 if it is
        better left out. An empty side gains 0.
    chapters:
      - title: Pass the gains up
        steps:
          - after: best = root.val
            say: >-
              A path needs at least one node, so `best` starts as a real path: the root alone, worth
              {best}.
          - before: left, right =
            when: node.left or node.right
            say: >-
              The best path with its top at {node.val} depends on what its sides can add, so we go
              down first.
          - after: return max(0
            when: not node.left and not node.right and node.val <= 0
            say: >-
              The leaf {node.val} is a path by itself{", and none so far is better" if best ==
              node.val else f", but does not beat {best}"}. It cannot raise a longer path's sum, so
              its gain is 0.
          - after: return max(0
            when: not node.left and not node.right
            say: >-
              The leaf {node.val} is a path by itself{", and none so far is better" if best ==
              node.val else f", but does not beat {best}"}. Its gain, what it can add to a path from
              above, is {returned}.
          - after: best = max(
            when: '(node.left or node.right) and best > old(best)'
            say: >-
              With {node.val} as the top, a path can add {left} on the left and {right} on the
              right. That makes {best}, the best so far.
          - after: best = max(
            when: node.left or node.right
            say: >-
              With {node.val} as the top and gains of {left} and {right}, a path makes {left +
              node.val + right}. That does not beat {best}.
          - after: return max(0
            when: node is not root and returned > 0
            say: >-
              A path from above cannot fork at {node.val}, so it takes just the better side. The
              gain is {node.val} + {max(left, right)} = {returned}.
          - after: return max(0
            when: node is not root
            say: >-
              Even with its better side, {node.val} makes only {node.val + max(left, right)}. A path
              from above may as well stop short, so the gain is 0.
    closing:
      - >-
        Every node has been tried as the top, so the largest sum is {returned}.
