input: edges = [[1,2],[3,4],[2,3],[4,5],[1,5],[5,6]]
approaches:
  - id: union_find
    show:
      - {name: edges, as: list, value: "[f'{u}-{v}' for u, v in edges]", point: {edge: turn(a)}}
      - {name: parent, value: "parent[1:]", columns: "range(1, len(parent))", point: {}}
      - name: root sizes
        value: "{at: size[at] for at in range(1, len(size)) if parent[at] == at}"
        point: {}
    opening:
      - >-
        We add the edges in order. The one that completes the cycle is the first whose two ends are
        already connected.
    chapters:
      - title: Join the groups
        steps:
          - after: size = [1]
            say: >-
              Connected nodes form a group. Each node has a parent, drawn below it. Climbing from
              parent to parent leads to the group's root, which is its own parent. At first, each
              node is alone.
          - after: parent[node] = parent[parent[node]]
            when: parent[node] != old(parent[node])
            say: >-
              On the climb from {node}, its parent {old(parent[node])} is not the root. We point it
              at its grandparent, {parent[node]}, so the next climb is shorter.
          - after: if small == large
            when: entered
            say: >-
              Nodes {a} and {b} both lead to root {small}. A path joins them already, so this edge
              completes the cycle.
          - after: if small == large
            say: >-
              For edge {a}-{b}, node {a} has root {small}, and node {b} has root {large}. The roots
              differ, so there is no path between them yet.
          - after: size[large] +=
            when: size[large] == 2 * size[small]
            say: >-
              The edge merges two groups of size {size[small]}, so either root will do. We hang
              {small} under {large}: its parent becomes {large}.
          - after: size[large] +=
            say: >-
              We hang root {small} under root {large}, whose group is larger, to keep the climbs
              short. The merged group has {size[large]} nodes.
    closing:
      - >-
        All the other edges of the cycle came earlier in the list. So {returned} is the last that we
        could remove.
