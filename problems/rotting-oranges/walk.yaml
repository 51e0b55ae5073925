input: grid = [[2,1,1,1],[1,0,0,1],[1,1,0,2]]
tries:
  - grid = [[2,0,1]]
  - grid = [[0,2]]
  - grid = [[1]]
approaches:
  - id: breadth_first
    show:
      - {name: grid, as: table, point: {"row, col": "(row, col) if turn(down) >= 0 else None"}}
      - {name: front, as: list, point: {}}
      - {name: minutes}
    opening:
      - >-
        A 2 is a rotten orange, and a 1 is a fresh one. The rot moves one cell a minute, from all
        the rotten oranges at once. We name a cell by its (row, column).
      - >-
        An orange spoils all that it can in a single minute. So we need only follow the front: the
        oranges that have just turned. Arrows will show whose turn it is.
    chapters:
      - title: Spread the rot
        steps:
          - after: minutes = 0
            when: fresh == 0
            say: No orange is fresh, so there is nothing to wait for.
          - after: minutes = 0
            when: not front
            say: No orange is rotten, so the rot has nowhere to start.
          - after: minutes = 0
            say: >-
              All that are rotten at the start make up the first front. We also count {many(fresh,
              "fresh orange")}, so that we know when to stop.
          - after: turned.append
            when: len(turned) == 1
            say: >-
              In minute {minutes + 1}, ({row}, {col}) spoils ({r}, {c}). That one is set aside for
              the next front, as it cannot pass on the rot until a minute later.
          - after: turned.append
            say: >-
              ({r}, {c}) touches ({row}, {col}), which is on this front too. So it turns in the same
              minute.
          - after: minutes += 1
            when: not front
            say: >-
              The front touched no fresh orange in minute {minutes}. Nothing changed, so nothing
              ever will.
          - after: minutes += 1
            when: fresh == 0
            say: >-
              Minute {minutes} is over, and none is fresh. We stop here, as the new front has
              nothing left to spoil.
          - after: minutes += 1
            say: >-
              Minute {minutes} is over, with {fresh} still fresh. The old front has no fresh
              neighbour left, so its place goes to the {"orange" if len(front) == 1 else
              f"{len(front)} oranges"} that just turned.
    closing:
      - >-
        {f"That leaves {many(fresh, 'fresh orange')} out of the rot's reach" if returned < 0 else
        f"After {many(minutes, 'minute')}, no orange is fresh"}. So the answer is {returned}.
