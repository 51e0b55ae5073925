input: nums = [7,2,9,4,1,9], k = 3
tries:
  - nums = [1], k = 1
  - nums = [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25], k = 13
  - nums = [25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1], k = 1
  - nums = [25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1], k = 25
approaches:
  - id: min_heap
    show:
      - {name: nums, point: {num: turn(num)}}
      - {name: largest, as: heap}
    opening:
      - >-
        Here `k` is {k}. If we had just the k largest numbers, in any order, the answer would be the
        smallest among them.
      - >-
        So we keep the k largest so far in a min-heap. It has its smallest on top, ready to be
        dropped when a better number comes.
    chapters:
      - title: Keep the k largest
        steps:
          - after: heappush
            when: len(largest) <= k
            say: >-
              The heap still has a free place, so {num} joins and nothing has to leave.
          - after: heappush
            when: num in old(largest)
            say: >-
              Another {num} joins, since equal numbers count separately. The heap has one too many.
          - after: heappush
            say: >-
              {num} joins, which makes {len(largest)} numbers. We keep only {k}, so the smallest
              must go.
          - after: heappop
            when: old(largest[0]) == num
            say: >-
              Nothing in the heap is smaller than {num}, so it goes straight out again.
          - after: heappop
            say: >-
              The smallest, {old(largest[0])}, makes way for {num}. A newcomer must now beat
              {largest[0]} to earn a place.
    closing:
      - >-
        The heap holds the k largest of the whole array. The smallest there, {returned}, is the
        answer.
  - id: quickselect
    show:
      - {name: nums, point: {first: first, at: at, last: last}, window: [low, high]}
      - {name: pivot}
    opening:
      - >-
        Sorted from the largest down, the array would have the answer at index {k - 1}. We put it in
        order only as far as we must, to learn what belongs there.
      - >-
        Each round splits the numbers around one of them, the pivot. `at` is the next to check.
        Larger ones gather before `first`, and smaller ones after `last`.
    chapters:
      - title: Split, and keep one part
        steps:
          - after: first, at, last =
            when: low == high
            say: >-
              Only index {low} is left, so its {pivot} has to be the pivot.
          - after: first, at, last =
            say: >-
              We pick {pivot} at random as the pivot, and split indices {low} to {high} into larger,
              equal and smaller numbers.
          - after: at += 1
            nth: 1
            say: >-
              {nums[first - 1]} is larger than {pivot}, so it joins the front part{" where it
              stands" if first == at else f", by a swap with a {pivot} that we have checked
              already"}. `at` moves on.
          - after: last -= 1
            say: >-
              {nums[last + 1]} is smaller than {pivot}, so {"it joins the back part where it stands.
              It was the last to check, so the split is done" if at > last else f"we swap it to the
              back part. `at` stays, to check the {nums[at]} that came in its place"}.
          - after: at += 1
            nth: 2
            say: >-
              This {pivot} equals the pivot, so it stays in the middle part.
          - after: high = first - 1
            say: >-
              The pivot's part starts at index {first}, beyond index {k - 1}. So the answer is among
              the larger numbers, and we forget the rest.
          - after: low = last + 1
            say: >-
              The pivot's part ends at index {last}, short of index {k - 1}. So the answer is among
              the smaller numbers, and we forget the rest.
    closing:
      - >-
        Index {k - 1} lies among the numbers equal to the pivot, which are in their sorted places.
        So the answer is {returned}.
