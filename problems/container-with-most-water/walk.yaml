input: height = [2,5,1,6,3,4,2]
approaches:
  - id: drop_the_shorter
    show:
      - name: walls
        as: table
        value: >-
          [["#" if wall >= level and (not has(left) or at in (left, right)) else "~" if has(left)
          and left < at < right and level <= min(height[left], height[right]) else ":" if wall >=
          level else "·" for at, wall in enumerate(height)] for level in range(max(height), 0, -1)]
        rows: range(max(height), 0, -1)
        when: 0 < max(height) <= 6 and not (has(left) and left == right)
        point: {}
      - {name: height, point: {left: left, right: right}}
      - {name: most}
    opening:
      - >-
        Two walls hold their distance times the shorter one's height. We want the pair that holds
        the most.
      - >-
        We start with the widest pair. Moving inwards loses width, so it can pay only if we get rid
        of the shorter wall.
    chapters:
      - title: Measure, and drop a wall
        steps:
          - after: left, right =
            say: >-
              So the pointers start on the two end walls, {right - left} apart. Any walls between
              them make no difference.{" We draw the chosen two as `#`, the others as `:`, and water
              as `~`." if 0 < max(height) <= 6 else ""}
          - after: most = max
            when: height[left] == height[right]
            say: >-
              Both walls are {depth} high, and hold {right - left} × {depth} = {(right - left) *
              depth}. Neither can do better with a nearer partner, so either may go. We drop the
              right one.
          - after: most = max
            when: most > old(most)
            say: >-
              Width {right - left} times depth {depth} is {most}, the best so far. The {"left" if
              height[left] < height[right] else "right"} wall sets the depth, and a nearer partner
              would only lose width, so we drop it.
          - after: most = max
            say: >-
              Width {right - left} times depth {depth} is {(right - left) * depth}, which does not
              beat {most}. The {"left" if height[left] < height[right] else "right"} wall is the
              shorter, and would hold no more with a nearer partner, so it goes.
    closing:
      - >-
        The pointers have met. Each pair that we skipped holds no more than one that we measured, so
        the answer is {returned}.
