input: nums = [2,4,3]
approaches:
  - id: table
    show:
      - name: nums
        when: not has(values)
      - name: values
        point:
          left: left if has(right) and right - left == width else None
          right: right if right - left == width else None
          last: >-
            max(range(left + 1, right), key=lambda k: best[left][k] + ends * values[k] +
            best[k][right]) if right - left == width > 2 and not has(returned) else None
      - name: best
        as: table
        value: >-
          [["░" if c <= r else it if c == r + 1 or has(right) and (c - r, r) <= (right - left, left)
          else "·" for c, it in enumerate(row)] for r, row in enumerate(best)]
        rows: values
        columns: values
        point: {}
        mark: >-
          [(left, right)] if has(returned) else [cell for it in [max(range(left + 1, right),
          key=lambda k: best[left][k] + ends * values[k] + best[k][right])] for cell in ((left, it),
          (it, right))] if right - left == width > 2 else []
    opening:
      - >-
        We want the order of bursts that earns most. In each stretch we ask which balloon goes last,
        because then we know its neighbours. They are the two just outside the stretch, which we
        call its walls.
    chapters:
      - title: Put up the walls
        steps:
          - after: best = [[0]
            say: >-
              A 1 at each end stands for "no balloon". A row is a left wall, and a column a right
              wall. A cell holds the most that the balloons between them can earn: 0, if there are
              none.
      - title: From narrow to wide
        steps:
          - after: for width
            when: width == 2
            say: >-
              We begin with stretches of one balloon, where there is no choice to make.
          - after: for width
            say: >-
              Next come stretches of {width - 1} balloons. Whichever goes last, what lies on each
              side of it is narrower, and so is in the table.
          - after: best[left][right] =
            when: width == 2
            say: >-
              Only {values[left + 1]} lies between these walls. It earns {values[left]} ×
              {values[left + 1]} × {values[right]} = {best[left][right]}.
          - after: best[left][right] =
            say: >-
              As the last to go, {listed(values[left + 1:right])} would give {listed([best[left][k]
              + ends * values[k] + best[k][right] for k in range(left + 1, right)])}. {next(f"We
              pick the {values[k]} marked `last`: its left side earns {best[left][k]}, its right
              side {best[k][right]}, and then it earns {values[left]} × {values[k]} ×
              {values[right]}" for k in range(left + 1, right) if best[left][k] + ends * values[k] +
              best[k][right] == best[left][right])}. In all: {best[left][right]}.
    closing:
      - >-
        The top right cell has every balloon between its walls, so the answer is {returned}.
