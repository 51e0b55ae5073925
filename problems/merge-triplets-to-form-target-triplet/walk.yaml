input: triplets = [[4,1,2],[3,7,5],[2,1,1],[1,6,3],[5,6,5],[2,3,5]], target = [4,6,5]
tries:
  - triplets = [[1,1,1]], target = [2,2,2]
approaches:
  - id: merge_safe
    show:
      - name: triplets
        as: table
        point: {}
        mark: "[(turn(triplet), it) for it in range(3)]"
      - name: target
        point: {}
      - name: merged
        point: {}
    opening:
      - >-
        We want to merge some triplets into {target}. A merge keeps the larger number in each place,
        so nothing ever goes down.
      - >-
        So a triplet that is above the target anywhere is ruinous, and any other is safe. We merge
        all the safe ones.
    chapters:
      - title: Merge what is safe
        steps:
          - after: merged = [0
            say: >-
              We start from zeros, which any real triplet will replace.
          - after: if all(
            when: not entered
            say: >-
              {triplet} has {next(f"{a} where the target has {b}" for a, b in zip(triplet, target)
              if a > b)}. No merge could bring that down, so we leave the whole triplet out.
          - after: merged = [max
            when: merged == old(merged)
            say: >-
              {triplet} is safe, but raises nothing. Merging it does no harm, which is why we need
              not choose.
          - after: merged = [max
            when: merged == target
            say: >-
              {triplet} is safe, and brings all that was missing. We have the target, and no safe
              triplet can spoil it.
          - after: merged = [max
            say: >-
              {triplet} is nowhere above the target, so we merge it and get {merged}. That is still
              too low in {many(sum(a < b for a, b in zip(merged, target)), "place")}.
    closing:
      - >-
        {"The safe triplets together make the target, so the answer is true" if returned else "Even
        all the safe triplets together fall short of the target, so the answer is false"}.
