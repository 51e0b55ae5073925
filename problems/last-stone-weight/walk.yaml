input: stones = [5,12,3,9,5,2]
tries:
  - stones = [4,4]
  - stones = [4]
approaches:
  - id: max_heap
    show:
      - {name: stones, when: not has(pile)}
      - {name: pile, value: "[-it for it in pile]", as: heap}
    opening:
      - >-
        Each turn needs the two heaviest stones, and may put a new one back. A max-heap suits that:
        it always has its largest on top.
    chapters:
      - title: Play the turns
        steps:
          - after: heapify
            say: >-
              We arrange the stones so that none is heavier than the one above it, and {-pile[0]} is
              on top. (`heapq` puts the smallest on top, so the code negates them. We draw the real
              weights.)
          - after: heaviest =
            say: >-
              The top, {heaviest}, is the heaviest stone, so we take it. The heap brings up the next
              heaviest, {-pile[0]}.
          - after: second =
            when: heaviest == second
            say: >-
              We take the other {second} too. They weigh the same, so both are gone, and nothing
              goes back.
          - after: second =
            say: >-
              We take {second} too. It is lighter than {heaviest}, so a piece will be left.
          - after: heappush
            when: '-pile[0] > heaviest - second'
            say: >-
              The piece weighs {heaviest} - {second} = {heaviest - second}. It is lighter than
              {-pile[0]}, so the heap puts it below the top.
          - after: heappush
            say: >-
              The piece weighs {heaviest} - {second} = {heaviest - second}, and goes back. No stone
              is heavier, so that weight is on top.
    closing:
      - >-
        {f"One stone is left, with nothing to hit it. The answer is its weight, {returned}." if
        returned else "No stone is left, so the answer is 0."}
