input: heights = [2,1,4,5,3,3]
tries:
  - heights = [0,2,0]
approaches:
  - id: rising_stack
    show:
      - name: bars
        value: >-
          [['#' if h >= level else '·' for h in heights] for level in range(max(heights), 0, -1)]
        as: table
        when: 0 < max(heights) <= 6
        rows: range(max(heights), 0, -1)
        point: {}
        mark: >-
          [(max(heights) - 1 - r, c) for r in range(popped) for c in range(left, right)] if
          has(popped) and right not in rising and right - 1 not in rising else []
      - {name: heights, point: {right: right}, mark: rising}
      - {name: rising, as: stack, when: not has(returned)}
      - {name: largest}
    opening:
      - >-
        The best rectangle is as tall as one of its bars, and spreads until a lower bar stops it.
        `rising` is a stack of the indices of bars that nothing has stopped yet.
    chapters:
      - title: Measure each bar as it is stopped
        steps:
          - after: height = heights[right]
            when: right == len(heights)
            say: >-
              The chart has ended, but the stack still holds {many(len(rising), "bar")}. We pretend
              that a bar of height 0 comes next, so that nothing is left unmeasured.
          - after: largest = max(
            when: popped == height and right < len(heights)
            say: >-
              Bar {right} is as tall as the bar on top of the stack, so it can take over and reach
              at least as far. We pop the older bar, whose area so far is {popped} × {right - left}
              = {popped * (right - left)}.
          - after: largest = max(
            when: not rising
            say: >-
              {f"Bar {right}" if right < len(heights) else "The end"} stops the bar of height
              {popped}, which we pop. That empties the stack, so its rectangle spreads back to the
              very start: {popped} × {right - left} = {popped * (right - left)}{", the best so far"
              if largest > old(largest) else ""}.
          - after: largest = max(
            say: >-
              {f"Bar {right}" if right < len(heights) else "The end"} stops the bar of height
              {popped}, which we pop. The new top, bar {left - 1}, is its limit on the left. Between
              the two, its rectangle covers {popped} × {right - left} = {popped * (right - left)}{",
              the best so far" if largest > old(largest) else ""}.
          - after: rising.append
            when: right == 0
            say: We cannot tell yet how far right bar 0 will spread, so it waits on the stack.
          - after: rising.append
            when: right < len(heights) and len(rising) == 1
            say: >-
              No earlier bar is lower than this {height}, so bar {right} waits at the bottom of the
              stack.
          - after: rising.append
            when: right < len(heights)
            say: >-
              Bar {right}, of height {height}, does not stop bar {rising[-2]}, of height
              {heights[rising[-2]]}. Both can go on spreading, so index {right} goes on top of
              {rising[-2]}.
    closing:
      - >-
        Every bar was pushed once, and measured once as it was popped. The largest area was
        {returned}.
