input: nums = [8,5,8,2,5,8,7,5,2], k = 3
tries:
  - nums = [1,1,2,2], k = 2
approaches:
  - id: buckets
    show:
      - name: nums
        point: {}
        mark: "[i for i, v in enumerate(nums) if v == value and not has(top)]"
      # A bucket is a column, under its count.
      - name: buckets
        as: table
        value: >-
          [[bucket[row] if row < len(bucket) else "·" for bucket in with_count]
           for row in range(max(Counter(Counter(nums).values()).values()))]
        rows: '[""] * max(Counter(Counter(nums).values()).values())'
        point: {}
      - {name: top, point: {}}
    opening:
      - >-
        We want the {"value that occurs" if k == 1 else f"{k} values that occur"} most often. One
        pass with a map, `Counter`, gives the count of each value. We could sort by those counts,
        but there is a quicker way to order them.
    chapters:
      - title: Fill the buckets
        steps:
          - after: "with_count: list"
            say: >-
              No value can occur more often than the list is long. So we make a bucket, an empty
              list, for each count from 0 to {len(nums)}.
          - after: with_count[count].append
            when: len(with_count[count]) > 1
            say: >-
              {value} has a count of {count}, just as {with_count[count][0]} does. Values can share
              a count, which is why a bucket is a list.
          - after: with_count[count].append
            say: >-
              {value} has a count of {count}, so it goes straight into bucket {count}, without being
              compared with any other value.
      - title: Take from the high end
        steps:
          - after: top +=
            when: len(top) == k
            say: >-
              Bucket {len(with_count)} gives {listed(top[len(old(top)):])}, and we have {"the value"
              if k == 1 else f"the {k} values"} that we need. Anything in a lower bucket is rarer.
          - after: top +=
            when: len(top) > len(old(top))
            say: >-
              Bucket {len(with_count)} is the highest left, so nothing left is more frequent than
              {listed(top[len(old(top)):])}. We take all of it, and need {k - len(top)} more.
          - after: top +=
            when: len(with_count) == len(nums)
            say: >-
              The most frequent values are in the highest buckets, so we start at {len(with_count)}.
              It is empty, and we drop it.
          - after: top +=
            when: with_count[-1]
            say: >-
              We go on dropping empty buckets, down to and including {len(with_count)}. The next,
              bucket {len(with_count) - 1}, holds something.
    closing:
      - >-
        The answer is {returned}. The buckets were in order from the start, so nothing had to be
        sorted.
  - id: min_heap
    show:
      - name: nums
        point: {}
        mark: "[i for i, v in enumerate(nums) if (v in returned if has(returned) else v == value)]"
      - {name: "count, value", as: list, value: sorted(best), point: {}}
    opening:
      - >-
        We count how often each value occurs. Then we take the values one by one, and keep only the
        {f"{k} " if k > 1 else ""}most frequent so far.
      - >-
        We keep pairs of a count and its value in a min-heap, which gives up its smallest pair
        quickly. That pair, the top, is the rarest and so the one to drop. We draw it on the left.
    chapters:
      - title: Keep the best so far
        steps:
          - after: heappush(best
            when: len(best) <= k
            say: "{value} has a count of {count}. There is room for it, so nothing has to go."
          - after: heappush(best
            say: "{value} joins with a count of {count}, and the heap has one pair too many."
          - after: heappop(best
            say: >-
              {old(best[0][1])} was on top, with a count of {old(best[0][0])}, so no value here is
              rarer. The others can fill every place in the answer, so we drop it.
    closing:
      - No value that we dropped is more frequent than one we kept, so the answer is {returned}.
