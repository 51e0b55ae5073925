input: |-
  ["KthLargest","add","add","add"]
  [[3,[6,11]],[4],[15],[2]]
tries:
  - |-
    ["KthLargest","add"]
    [[1,[5,5]],[5]]
approaches:
  - id: min_heap
    show:
      - {name: largest, value: self.largest, as: heap}
      - {name: nums}
      - {name: k, value: k if has(k) else self.k}
    opening:
      - >-
        Numbers are never taken away, so one that falls out of the k largest can never return. We
        keep only those k.
      - >-
        They go in a min-heap, which has its smallest on top. The smallest of the k largest is just
        the kth largest.
    chapters:
      - title: Keep the k largest
        steps:
          - after: 'self.largest: list'
            say: >-
              Here `k` is {k}, and the heap starts empty. {"The starting numbers go through `add`,
              just like later ones." if nums else "There are no starting numbers to put in."}
          - after: heappush
            when: len(self.largest) > self.k
            say: >-
              {val} {"comes from `nums`" if has(nums) else "is added"}, and joins the heap. That
              makes {len(self.largest)} numbers, one more than we need.
          - after: heappush
            say: >-
              {val} {"comes from `nums`" if has(nums) else "is added"}. The heap is not yet at its
              size of {self.k}, so it joins and nothing has to leave.
          - after: heappop
            when: old(self.largest[0]) == val
            say: >-
              Nothing in the heap is smaller than {val}, so it goes straight out again. The rest
              stay as they were.
          - after: heappop
            say: >-
              {old(self.largest[0])} is the smallest, so it is dropped. With {many(self.k,
              "number")} at least as large, it will never be needed.
          - after: return self.largest[0]
            when: not has(nums)
            say: >-
              The heap holds {"just the largest number so far," if self.k == 1 else f"the {self.k}
              largest so far, and the smallest of them is"} {returned}. So `add({val})` returns
              {returned}.
    closing:
      - >-
        However long the stream grows, the heap keeps only k numbers, and the answer waits on top.
