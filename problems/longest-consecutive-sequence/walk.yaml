input: nums = [13,4,2,12,5,3,9,4]
approaches:
  - id: from_run_starts
    show:
      - {name: nums, point: {}, when: not has(start)}
      - name: present
        value: >-
          sorted(present)
        point: {start: sorted(present).index(start)}
        mark: >-
          [i for i, v in enumerate(sorted(present)) if (v == start - 1 if start - 1 in present else
          start <= v < end and all(x in present for x in range(start, v)))]
      - {name: longest}
    opening:
      - >-
        We want the longest run of whole numbers, each 1 more than the last, from anywhere in the
        list.
    chapters:
      - title: Count from the starts
        steps:
          - after: longest = 0
            when: not nums
            say: >-
              The list is empty, so there is no run to count.
          - after: longest = 0
            say: >-
              A set drops repeats, and tells us at once whether a number is there. We draw it
              sorted, to show the runs, but the code takes the numbers in no special order.
          - after: if start - 1
            when: entered
            say: >-
              {start - 1} is in the set, so {start} is not the start of its run. We skip it: the
              count from the real start covers it.
          - after: end = start + 1
            say: >-
              There is no {start - 1}, so a run starts at {start}. Only from such a number do we
              count upwards.
          - after: end += 1
            say: >-
              {end - 1} is in the set, so the run from {start} grows to {end - start} numbers.
          - after: longest = max
            when: longest > old(longest)
            say: >-
              {end} is missing, which ends the run. With {many(end - start, "number")}, it is the
              longest so far.
          - after: longest = max
            say: >-
              There is no {end}, so this run has {many(end - start, "number")}, and does not beat
              {longest}.
    closing:
      - >-
        The answer is {returned}.{" No run was counted twice, so the two loops together take time in
        proportion to the list's length." if nums else ""}
