input: height = [2,0,1,3,1,0,2,3,0,1]
approaches:
  - id: both_ends
    show:
      # Water is drawn over the bars that are settled. Tall bars would not fit.
      - name: bars
        as: table
        value: >-
          [["#" if bar >= level
             else "~" if has(left)
               and (at < left or at > right or at == (left if left_wall < right_wall else right))
               and min(max(height[:at + 1]), max(height[at:])) >= level
             else "·" for at, bar in enumerate(height)]
           for level in range(max(height), 0, -1)]
        rows: range(max(height), 0, -1)
        when: 0 < max(height) <= 6
      - {name: height, point: {left: left, right: right}}
      - {name: walls, value: "{'left': left_wall, 'right': right_wall}", point: {}}
      - {name: water}
    opening:
      - >-
        Take one bar at a time. The water over it rises to the lower of two walls: the tallest bar
        on its left, and the tallest on its right.
      - >-
        We close in from both ends, and keep the tallest bar seen from each. At the pointer with the
        lower wall, unseen bars could only raise the other wall. So we can settle that bar: its
        water is known.
    chapters:
      - title: Settle the lower side
        steps:
          - after: water += left_wall
            when: water > old(water)
            say: >-
              The left wall, {left_wall}, is lower than the right, {right_wall}, so it sets the
              level at `left`. Over a bar of {height[left]}, that is {many(water - old(water),
              "square")} of water.
          - after: water += left_wall
            say: >-
              The left wall, {left_wall}, is the lower. But the bar at `left` is as tall as that
              wall, so any water on it runs off to the left.
          - after: water += right_wall
            when: water > old(water) and left_wall == right_wall
            say: >-
              Both walls are {right_wall}, so either side is safe, and we take `right`. Over a bar
              of {height[right]}, that level gives {many(water - old(water), "square")} of water.
          - after: water += right_wall
            when: water > old(water)
            say: >-
              The right wall, {right_wall}, is lower than the left, {left_wall}, so it sets the
              level at `right`. Over a bar of {height[right]}, that is {many(water - old(water),
              "square")} of water.
          - after: water += right_wall
            say: >-
              {"The walls are equal, so we may take the right" if left_wall == right_wall else
              f"The right wall, {right_wall}, is the lower"}. But the bar at `right` is as tall as
              that wall, so any water on it runs off to the right.
    closing:
      - >-
        The pointers meet on a tallest bar, which holds nothing. Every other bar was settled once,
        and the total is {many(returned, "square")} of water.
