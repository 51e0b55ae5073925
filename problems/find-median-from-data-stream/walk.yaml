input: |-
  ["MedianFinder","addNum","addNum","addNum","findMedian","addNum","addNum","addNum","findMedian"]
  [[],[5],[9],[2],[],[3],[8],[12],[]]
approaches:
  - id: two_heaps
    show:
      # The code stores these negated.
      - {name: lower, value: "[-it for it in self.lower]", as: heap}
      - {name: upper, value: self.upper, as: heap}
    opening:
      - >-
        The median lies where the smaller half of the numbers meets the larger half. The order
        within each half does not matter.
      - >-
        So `lower` is a heap with its largest on top, and `upper` is one with its smallest on top.
        (Python stores `lower` negated; we draw the real numbers.)
    chapters:
      - title: Keep the halves even
        steps:
          - after: heappush(self.upper
            when: not self.lower
            say: >-
              {num} arrives. Each number joins `lower`, which then hands its largest to `upper`. As
              it is alone, {num} goes straight through.
          - after: heappush(self.upper
            when: num >= -old(self.lower[0])
            say: >-
              {num} arrives. Nothing in `lower` is larger, so {num} itself is handed on to `upper`.
          - after: heappush(self.upper
            say: >-
              {num} arrives, and stays in `lower`, since it is below {-old(self.lower[0])}. That
              {-old(self.lower[0])} is the largest there, so it is handed on to `upper`.
          - after: heappush(self.lower
            say: >-
              That left `upper` longer than `lower`. Its smallest, {-self.lower[0]}, moves back: it
              is the one that can cross and keep the halves in order.
          - after: return -self.lower[0]
            say: >-
              The median is asked for. The count is odd, and `lower` holds the extra number, so its
              top, {-self.lower[0]}, is the middle one.
          - after: return (self.upper[0]
            say: >-
              The median is asked for. The halves are equally long, so the tops, {-self.lower[0]}
              and {self.upper[0]}, are the middle two. Their mean is {returned}.
    closing:
      - >-
        We never sorted the numbers. Each one cost a few heap steps, and the median was always
        waiting at the tops.
