input: points = [[0,5],[6,1],[3,-3],[4,-7],[1,2]], k = 2
approaches:
  - id: max_heap
    show:
      - {name: points, as: list, point: {newcomer: turn(x)}}
      - {name: scores, value: "[-it[0] for it in closest]", as: heap}
    opening:
      - >-
        We want the {"closest point" if k == 1 else f"{k} closest points"}. We score each point by
        x² + y², which ranks them just as the distance does, with no square root.
      - >-
        We keep the best so far in a heap with the farthest on top, as that is the one to drop.
        (`heapq` puts the smallest on top, so the code negates the scores. We draw the real ones.)
    chapters:
      - title: Drop the farthest
        steps:
          - after: heappush
            when: len(closest) <= k
            say: >-
              [{x},{y}] scores {x * x} + {y * y} = {x * x + y * y}. There is room for it, so it
              stays for now.
          - after: heappush
            say: >-
              [{x},{y}] scores {x * x} + {y * y} = {x * x + y * y}, and joins the heap. That makes
              {len(closest)} points, so one must go.
          - after: heappop
            when: old(closest[0])[1:] == (x, y)
            say: >-
              No point in the heap is farther than the newcomer, so [{x},{y}] goes straight out
              again.
          - after: heappop
            say: >-
              The top was [{old(closest[0])[1]},{old(closest[0])[2]}], which scores
              {-old(closest[0])[0]}. We have {many(k, "other point")} at least as close, so we drop
              it for good.
    closing:
      - >-
        No point that we dropped is closer than one that we kept. So the heap holds the answer,
        {returned}.
