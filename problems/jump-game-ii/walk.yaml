input: nums = [2,3,1,1,3,1,0,2]
approaches:
  - id: levels
    show:
      - name: nums
        columns: range(len(nums))
        point: {at: at, end: end, farthest: farthest}
        window: ["0", "min(end, len(nums) - 1)"]
      - name: jumps
      - name: end
        when: end >= len(nums)
      - name: farthest
        when: farthest >= len(nums)
    opening:
      - >-
        We want the fewest jumps to index {len(nums) - 1} (the top row shows the indices). We never
        pick a landing place: we track how far each number of jumps can take us. The indices that
        need the same number of jumps form a stretch.
    chapters:
      - title: Stretch by stretch
        steps:
          - after: jumps = end =
            say: >-
              The jumps counted so far reach up to `end`, and a bracket will show that. `farthest`
              is the best reach of the indices that we have looked at. Both start at 0, where we
              stand.
          - after: farthest = max(
            when: old(farthest) < len(nums) - 1 <= farthest
            say: >-
              From index {at}, a jump of up to {nums[at]} is enough for the last index. We count it
              when this stretch runs out.
          - after: farthest = max(
            when: farthest > old(farthest)
            say: >-
              Index {at} takes {many(jumps, "jump")} to reach. One more from here gets as far as
              {farthest}, {"which is past the last index" if farthest >= len(nums) else "the best so
              far"}.
          - after: farthest = max(
            say: >-
              From index {at} we get no farther than {at + nums[at]}. That does not beat {farthest},
              so it adds nothing.
          - after: end = farthest
            when: end >= len(nums) - 1
            say: >-
              The stretch ends at index {at}, short of the goal, so we count jump {jumps}. That
              brings the last index within reach.
          - after: end = farthest
            say: >-
              Index {at} is the limit for {many(jumps - 1, "jump")}. To go on we need another, and
              with {jumps} we can be anywhere up to index {end}.
    closing:
      - >-
        No jump is needed from the last index, so we stop. We counted a jump only when fewer could
        go no farther, so the answer is {returned}.
