input: intervals = [[4,5],[1,8],[2,4],[9,9]], queries = [7,3,10,4]
approaches:
  - id: sweep_with_heap
    show:
      - name: coming
        value: coming[::-1] if has(coming) else intervals
        as: list
        point: {}
      - name: heap, by size
        value: "[[last - size + 1, last] for size, last in sorted(begun)]"
        as: list
        point: {}
      - name: queries
        as: list
        point: {query: at}
      - name: sizes
        as: list
        point: {}
    opening:
      - >-
        For each query, we want the size of the smallest interval that holds it. We answer from the
        lowest query up. Then an interval that we have passed is never needed again.
    chapters:
      - title: Sweep along the queries
        steps:
          - after: sizes =
            say: >-
              The intervals wait in order of their left ends. Those that have begun will go into a
              heap, drawn here with the smallest first. Each answer in `sizes` is -1 until we find
              an interval for it.
          - after: for at, query
            say: >-
              The lowest query left is {query}. It is at index {at} of `queries`, so its answer goes
              at index {at} too.
          - after: heappush(
            when: right < query
            say: >-
              {[left, right]} has begun by {query}, so it joins the heap. It has ended too, but we
              test that only at the top.
          - after: heappush(
            say: >-
              {[left, right]} has begun by {query}, so it joins the heap, with size {right - left +
              1}.
          - after: heappop(
            say: >-
              The smallest, {[old(begun[0][1]) - old(begun[0][0]) + 1, old(begun[0][1])]}, ends
              before {query}. No later query is lower, so it can go for good.
          - after: if begun
            when: not entered
            say: >-
              The heap is empty, so no interval holds {query}. Its answer stays -1.
          - after: sizes[at] =
            say: >-
              {[begun[0][1] - begun[0][0] + 1, begun[0][1]]} is on top and still holds {query}.
              Nothing in the heap is smaller, so the answer is its size, {sizes[at]}.
    closing:
      - >-
        Each answer went to its query's own index, so {returned} is in the order that was asked.
