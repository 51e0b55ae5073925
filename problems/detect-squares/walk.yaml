input: |-
  ["DetectSquares","add","add","add","add","add","count","count"]
  [[],[[1,1]],[[1,3]],[[3,1]],[[1,1]],[[4,1]],[[3,3]],[[1,3]]]
approaches:
  - id: opposite_corner
    show:
      - name: copies at x, y
        value: >-
          [[self.copies.get((a, b), "·") for a in range(6)] for b in range(4, -1, -1)]
        as: table
        rows: range(4, -1, -1)
        columns: range(6)
        point: {point: "(4 - y, x)"}
        mark: "[] if has(returned) else [(4 - far_y, far_x)]"
        when: all(a < 6 and b < 5 for a, b in self.copies)
      - name: copies
        value: dict(self.copies)
        mark: "[(far_x, far_y)]"
        when: any(a > 5 or b > 4 for a, b in self.copies)
      - name: ways
    opening:
      - >-
        We keep the number of copies of each point. On the grid, x runs to the right and y upwards,
        and a dot means none.
      - >-
        The point given to `count` is the query. We try each stored point as the corner diagonally
        opposite it, since that fixes the other two corners.
    chapters:
      - title: Store and count
        steps:
          - after: self.copies[x, y] +=
            when: self.copies[x, y] > 1
            say: >-
              `add({point})` again. Each copy is a separate choice, so its count rises to
              {self.copies[x, y]}.
          - after: self.copies[x, y] +=
            say: >-
              `add({point})`: a new point, with one copy.
          - after: if far_x != x
            when: "(far_x, far_y) == (x, y)"
            say: >-
              {[far_x, far_y]} is the query's own place. It is 0 across and 0 up, but a square needs
              sides longer than 0.
          - after: if far_x != x
            when: not entered and (far_x == x or far_y == y)
            say: >-
              {[far_x, far_y]} is in the query's {"column" if far_x == x else "row"}, so it cannot
              be the opposite corner.
          - after: if far_x != x
            when: not entered
            say: >-
              {[far_x, far_y]} is {abs(far_x - x)} away in x but {abs(far_y - y)} in y. That would
              make an oblong, so we pass it by.
          - after: ways +=
            when: ways == old(ways)
            say: >-
              {[far_x, far_y]} is on a diagonal, so the other corners would be {[x, far_y]} and
              {[far_x, y]}. But nothing is stored at {" or ".join(f"[{a},{b}]" for a, b in [(x,
              far_y), (far_x, y)] if (a, b) not in self.copies)}, so there is no square.
          - after: ways +=
            say: >-
              {[far_x, far_y]} is on a diagonal, so the other corners are {[x, far_y]} and {[far_x,
              y]}. Any copy of each will do: {copies} × {self.copies[x, far_y]} ×
              {self.copies[far_x, y]} = {many(ways - old(ways), "way")}.
          - after: ways = 0
            say: >-
              `count({point})`: we look for points that are as far from it in x as in y.
          - after: return ways
            say: >-
              No point is left to try, so the answer is {returned}.
    closing:
      - >-
        A square has just one corner opposite the query, so none is missed and none is counted
        twice.
