input: root = [8,5,2,null,7,4,6]
tries:
  - root = []
approaches:
  - id: queue
    show:
      - {name: root, point: {node: node if values else None}}
      - {name: waiting, value: "[it.val for it in waiting]", as: queue}
      - {name: values}
      - {name: levels}
    opening:
      - >-
        We want a list for each level. The children of one level, taken from left to right, are
        exactly the next level.
      - >-
        A queue keeps that order: nodes join at the back, and leave from the front.
    chapters:
      - title: One level a round
        steps:
          - after: waiting = deque
            when: not waiting
            say: >-
              The tree is empty, so nothing joins the queue, and no round is played.
          - after: values = []
            when: not levels
            say: >-
              The queue holds only the root, which is the whole first level. So this round takes one
              node.
          - after: values = []
            say: >-
              The queue holds the whole next level, and nothing else. We count it before more can
              join: this round takes {many(len(waiting), "node")}.
          - after: values.append
            when: node.left or node.right
            say: >-
              {node.val} is at the front, so it leaves the queue, and is next in this level's list.
          - after: values.append
            say: >-
              {node.val} leaves the queue for this level's list. It has no children, so nothing
              joins in its place.
          - after: waiting.append(node.left)
            say: >-
              Its left child, {node.left.val}, belongs to the next level, so it waits at the back.
          - after: waiting.append(node.right)
            when: node.left
            say: >-
              Its right child, {node.right.val}, joins after the left one, to keep the order.
          - after: waiting.append(node.right)
            say: >-
              Its only child, {node.right.val}, waits at the back for the next round.
          - after: levels.append
            say: >-
              The round's count is used up, so the level {values} is complete.
    closing:
      - >-
        The queue is empty, so no node is left. The tree has {many(len(returned), "level")}.
