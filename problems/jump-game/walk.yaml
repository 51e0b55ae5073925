input: nums = [2,3,0,1,3,1,1,0,4]
tries:
  - nums = [3,1,0]
approaches:
  - id: farthest_reach
    show:
      - {name: nums, point: {at: at, reach: reach}, window: ["0", reach]}
      - {name: reach}
    opening:
      - We start at index 0, and want to know whether we can get to index {len(nums) - 1}.
      - >-
        A jump may stop short, so the indices that we can get to have no gaps. We need not choose
        any jumps: we only keep the farthest such index, `reach`.
    chapters:
      - title: Push the reach
        steps:
          - after: return False
            say: >-
              Index {at} lies beyond `reach`, and every index before it has had its try. We can
              never stand here, so its {jump} is of no use.
          - after: reach = max(
            when: at == len(nums) - 1
            say: Index {at} is in reach, and it is the last. The number on it does not matter.
          - after: reach = max(
            when: old(reach) < len(nums) - 1 <= reach
            say: >-
              From index {at}, a jump of up to {many(jump, "place")} is enough for the last index.
              Nothing can stop us any more.
          - after: reach = max(
            when: reach > old(reach)
            say: >-
              We can stand on index {at}, and jump up to {many(jump, "place")} from it. So
              everything as far as index {reach} is in reach.
          - after: reach = max(
            when: jump == 0 and reach == at
            say: >-
              Index {at} holds 0, and it is the very edge of our reach. No earlier jump gets over
              it.
          - after: reach = max(
            when: jump == 0
            say: >-
              Index {at} holds 0, a dead end. That does no harm, since an earlier jump gets over it.
          - after: reach = max(
            say: >-
              From index {at} we get as far as {at} + {jump} = {at + jump}. We could get there
              already, so `reach` stays at {reach}.
    closing:
      - >-
        {"The walk never got ahead of its reach, so the answer is true" if returned else
        f"No choice of jumps gets past index {reach}, so the answer is false"}. One pass told us,
        without trying any route.
