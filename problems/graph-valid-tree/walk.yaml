input: n = 6, edges = [[0,1],[2,0],[1,2],[2,3],[4,5]]
tries:
  - n = 3, edges = [[0,1],[1,2],[0,2]]
  - n = 3, edges = [[0,1]]
  - n = 3, edges = [[0,1],[1,2]]
approaches:
  - id: count_the_edges
    show:
      - name: neighbours
        as: graph
        value: "[[u + v - at for u, v in edges if at in (u, v)] for at in range(n)]"
        point: {other: other if not has(returned) else None}
        mark: reached
      - {name: stack, as: list, point: {}}
    opening:
      - >-
        A tree is connected, and has no cycle. It takes {many(n - 1, "edge")} to connect {many(n,
        "node")}, and any more would make a cycle.
    chapters:
      - title: Count the edges
        steps:
          - after: if len(edges) != n - 1
            when: len(edges) > n - 1
            say: >-
              There are {len(edges)} edges, and only {n - 1} can join separate pieces. Some edge
              must close a cycle.
          - after: if len(edges) != n - 1
            when: entered
            say: >-
              With {many(len(edges), "edge")}, there are too few to connect all the nodes, wherever
              they go.
          - after: if len(edges) != n - 1
            say: >-
              The graph has {many(len(edges), "edge")}, so the count is right. But an edge that is
              spent on a cycle would leave some node cut off, so we must check that all can be
              reached.
      - title: Search from node 0
        steps:
          - after: reached, stack =
            say: >-
              In a connected graph any start will do, so we mark node 0, with round brackets. The
              stack holds the marked nodes whose neighbours we have yet to check.
          - after: while stack
            when: entered and neighbours[stack[-1]]
            say: >-
              Node {stack[-1]} is on top of the stack. It comes off next, and we follow its {"edge"
              if len(neighbours[stack[-1]]) == 1 else "edges"} to {listed(neighbours[stack[-1]])}.
          - after: if other not in reached
            when: not entered
            say: >-
              Node {other} is marked already. {"This edge may be the way back, or part of a cycle.
              We need not know which, and pass it by." if stack else "So this edge gains us
              nothing."}
          - after: stack.append
            say: >-
              An edge leads to node {other}, which is new. That makes {len(reached)} of the {n}
              nodes.
          - after: return len(reached)
            when: returned
            say: >-
              The stack is empty, and every node is marked. Each edge was needed to reach a new
              node, so none is left for a cycle.
          - after: return len(reached)
            say: >-
              The stack is empty, with {"node" if n - len(reached) == 1 else "nodes"}
              {listed(sorted(set(range(n)) - reached))} still unmarked. The graph is in pieces.
    closing:
      - >-
        {"The graph is connected and has no cycle, so the answer is true" if returned else "So this
        is not a tree, and the answer is false"}.
