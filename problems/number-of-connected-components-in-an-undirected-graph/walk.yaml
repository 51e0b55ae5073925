input: n = 7, edges = [[0,2],[4,2],[0,4],[5,1],[6,4]]
approaches:
  - id: depth_first
    show:
      - name: neighbours
        as: graph
        value: "[[u + v - at for u, v in edges if at in (u, v)] for at in range(n)]"
        point: {first: first}
        mark: "[at for at in range(n) if seen[at]]"
      - {name: stack, as: list, point: {}}
      - {name: components}
    opening:
      - >-
        A search from any node reaches its whole component, and nothing else. So we count how many
        searches it takes to reach all the nodes.
    chapters:
      - title: Count the searches
        steps:
          - after: components = 0
            say: >-
              Each edge is listed at both its ends, so that a search can cross it either way. We
              will mark each node that we reach, and draw it in round brackets.
          - after: continue
            say: Node {first} is marked, so its component has been counted.
          - after: stack = [first]
            when: not neighbours[first]
            say: >-
              Node {first} has no edge, so no search could reach it. It is component {components},
              all by itself.
          - after: stack = [first]
            say: >-
              Node {first} is not marked, so it starts component {components}. We mark it, and put
              it on the stack of nodes whose neighbours we must check.
          - after: while stack
            when: entered and neighbours[first]
            say: >-
              Node {stack[-1]} is on top of the stack, so it comes off next. {"We look for unmarked
              nodes among its neighbours." if not all(seen[at] for at in neighbours[stack[-1]]) else
              "It leads only to what is marked, so it adds nothing."}
          - after: stack.append
            say: >-
              Its neighbour {other} is not marked, and belongs to component {components} too. We
              mark it as it joins the stack, so it cannot join twice.
          - after: while stack
            when: not entered and neighbours[first]
            say: >-
              The stack is empty: every edge from these nodes leads to a marked one. Component
              {components} is complete.
    closing:
      - >-
        Every node is marked, and each search covered just one component. So the answer is
        {returned}.
  - id: union_find
    show:
      - {name: edges, as: list, value: "[f'{u}-{v}' for u, v in edges]", point: {edge: turn(a)}}
      - name: parent
        columns: range(n)
        point: {a: None if has(returned) else a, b: None if has(returned) else b}
      - {name: components}
    opening:
      - >-
        We start with no edges, and add them one at a time. An edge lowers the count only if it
        joins two different components.
    chapters:
      - title: Merge the components
        steps:
          - after: components = n
            say: >-
              Under each node we draw its parent. Following parents leads to a root, a node that is
              its own parent and stands for its whole component. At first, every node is a root.
          - after: parent[node] = parent[parent[node]]
            when: parent[node] != old(parent[node])
            say: >-
              On the climb, we point node {node} at its grandparent, {parent[node]}. That makes the
              next climb shorter.
          - after: if one != other
            when: not entered
            say: >-
              Nodes {a} and {b} both lead to root {one}. They were connected already, so the count
              stays.
          - after: components -= 1
            say: >-
              Node {a} {"is a root" if a == one else f"leads to root {one}"}, and node {b} {("is
              another" if a == one else "is a root") if b == other else f"leads to root {other}"}.
              The edge joins their components, so {other} becomes the parent of {one}. That leaves
              {many(components, "component")}.
    closing:
      - >-
        Every edge is in, and each merge took one off the count. So the answer is {returned}.
