input: adjList = [[2,3],[1,3],[1,2,4],[3]]
approaches:
  - id: breadth_first
    show:
      - {name: original, value: given.node, point: {old: old}}
      - name: copies
        as: graph
        value: >-
          {f"{it.val}'": [f"{to.val}'" for to in it.neighbors] for it in copies.values()}
        point: {}
      - {name: waiting, as: queue, value: "[it.val for it in waiting]"}
    opening:
      - >-
        We need one new node for each old one, linked in the same way. We write 1' for the copy of
        node 1.
    chapters:
      - title: Copy nodes, then links
        steps:
          - after: return None
            say: There is no node at all, so there is nothing to copy.
          - after: waiting = deque
            say: >-
              We make {node.val}', with no links yet, and a map remembers it as the copy of
              {node.val}. The queue holds the nodes whose links are still to be copied.
          - after: old = waiting.popleft
            when: not old.neighbors
            say: Node {old.val} leaves the queue. It has no neighbours, so its copy needs no links.
          - after: old = waiting.popleft
            say: >-
              Node {old.val} leaves the queue. It lists {listed([it.val for it in old.neighbors])},
              so its copy must list {listed([f"{it.val}'" for it in old.neighbors])}.
          - after: waiting.append
            say: >-
              Node {neighbor.val} is not in the map, so this is our first meeting. We make
              {neighbor.val}' at once, and queue {neighbor.val}.
          - after: copies[old].neighbors.append
            when: >-
              neighbor is not node
              and sum(copies[neighbor] in it.neighbors for it in copies.values()) == 1
            say: Both ends exist, so {old.val}' can link to the new {neighbor.val}'.
          - after: copies[old].neighbors.append
            say: >-
              Node {neighbor.val} has a copy already. We link {old.val}' to that same
              {neighbor.val}', and do not queue the node again.
    closing:
      - >-
        {"We return null" if returned is None else
        "The queue is empty, so every link is copied. We return 1', which leads only to new nodes"}.
  - id: depth_first
    show:
      - {name: original, value: given.node, point: {old: old}}
      - name: copies
        as: graph
        value: >-
          {f"{it.val}'": [f"{to.val}'" for to in it.neighbors] for it in copies.values()}
        point: {}
        when: copies
    opening:
      - We ask for the copy of a node, and make it only if there is none. 1' is the copy of node 1.
    chapters:
      - title: Remember, then recurse
        steps:
          - after: if old not in
            when: not entered
            say: Node {old.val} is in the map, so we hand back {old.val}' and go no deeper.
          - after: copies[old] = Node
            say: >-
              Node {old.val} is new. We put {old.val}' in the map before we visit any neighbour, so
              that a way back will find it.
          - after: copies[old].neighbors =
            when: not old.neighbors
            say: Node {old.val} has no neighbours, so {old.val}' needs no links.
          - after: copies[old].neighbors =
            say: >-
              Back at node {old.val}, each neighbour has handed back its copy. So {old.val}' links
              to {listed([f"{it.val}'" for it in old.neighbors])}.
    closing:
      - >-
        {"There is no node, so we return null" if returned is None else
        "Each node was copied once, and linked only to copies. We return 1'"}.
