input: grid = [[1,2,7],[5,8,6],[3,0,4]]
approaches:
  - id: lowest_first
    show:
      - name: grid
        as: table
        point: {"row, col": "(row, col)"}
        mark: "[cell[1:] for cell in rim]"
      - {name: rim, as: list, value: "sorted(cell[0] for cell in rim)", point: {}}
      - {name: level}
    opening:
      - >-
        We swim from the top left to the bottom right. A route opens when its highest cell is under
        water, so we want the route whose highest cell is lowest.
      - >-
        We grow the pool that we can reach. The cells just outside it are its rim, drawn in round
        brackets. A heap holds them, and always gives us the lowest. `rim` lists their heights.
    chapters:
      - title: Grow the pool
        steps:
          - after: level = max(
            when: row == col == 0
            say: >-
              We cannot leave until the start is under water, so the level begins at its height,
              {height}.
          - after: level = max(
            when: level > old(level)
            say: >-
              The lowest cell on the rim is {height}, at ({row}, {col}). Every way out crosses the
              rim, so the water has to rise from {old(level)} to {level}.
          - after: level = max(
            say: >-
              The lowest on the rim is {height}, at ({row}, {col}). That is already under water, so
              we swim there with no wait. The level stays at {level}.
          - after: heappush(rim
            when: grid[r][c] <= level
            say: >-
              Beside ({row}, {col}) is ({r}, {c}), of height {grid[r][c]}. It joins the rim, and is
              below the water, so it will cost no wait.
          - after: heappush(rim
            say: >-
              ({r}, {c}) is beside ({row}, {col}), so it joins the rim. At height {grid[r][c]} it is
              still dry, and must wait until it is the lowest on the rim.
          - after: return level
            say: That cell is the goal, so the pool now stretches from corner to corner.
    closing:
      - >-
        The water rose only when there was no other way on. So {returned} is the earliest time.
