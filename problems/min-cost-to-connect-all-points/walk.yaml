input: points = [[0,0],[2,0],[0,3],[6,1],[7,2]]
tries:
  - points = [[7,7]]
approaches:
  - id: prim
    show:
      - {name: points, as: list, columns: range(len(points)), point: {newest: newest}}
      - name: outside
        value: "{at: cost for at, cost in outside.items() if cost < 10**9}"
        point: {}
        when: any(cost < 10**9 for cost in outside.values())
      - {name: total}
    opening:
      - >-
        We want the cheapest links that connect every point. Call the points that are connected so
        far the tree. We always grow it by the cheapest link from it to a point outside.
    chapters:
      - title: Grow the tree
        steps:
          - after: newest, total =
            when: not outside
            say: There is only one point, so there is nothing to link.
          - after: newest, total =
            say: >-
              Every point must join in the end, so we may as well start with point 0. For each of
              the others, `outside` will keep the cost of its cheapest link to the tree.
          - after: outside[point] = min(
            when: newest == 0
            say: >-
              Point {point} differs from point 0 by {abs(x - other_x)} in x and {abs(y - other_y)}
              in y, so that link costs {outside[point]}. It has no other way to the tree yet.
          - after: outside[point] = min(
            when: outside[point] < cost
            say: >-
              Point {point} is only {outside[point]} from the newcomer, point {newest}. That beats
              its old link of {cost}.
          - after: outside[point] = min(
            say: >-
              Point {point} is {abs(x - other_x) + abs(y - other_y)} from point {newest}. That is no
              better, so it keeps its link of {cost}.
          - after: total +=
            when: not outside
            say: Only point {newest} is left. It joins by its best link, for {total - old(total)}.
          - after: total +=
            say: >-
              Some link must leave the tree, and none is cheaper than {total - old(total)}, to point
              {newest}. So that point joins, and the total is {total}.
    closing:
      - >-
        Every point is in the tree, and each link was the cheapest way to grow it. So the answer is
        {returned}.
