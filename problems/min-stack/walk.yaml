input: |-
  ["MinStack","push","push","push","push","getMin","pop","getMin","top","pop","pop","getMin"]
  [[],[6],[2],[9],[2],[],[],[],[],[],[],[]]
approaches:
  - id: minimum_below
    show:
      - {name: values, as: stack, value: "[entry[0] for entry in self.entries]"}
      - {name: minimums, as: stack, value: "[entry[1] for entry in self.entries]"}
    opening:
      - >-
        When the smallest value is popped, the stack must know the next smallest at once. So each
        entry is a pair: a value, and the minimum of it and all below it.
    chapters:
      - title: Push and pop pairs
        steps:
          - after: self.entries.append
            when: len(self.entries) == 1
            say: >-
              `push({val})`: the stack was empty, so {val} is its own minimum.
          - after: self.entries.append
            when: val < self.entries[-2][1]
            say: >-
              `push({val})`: this beats {self.entries[-2][1]}, so it is the new minimum. The old one
              stays in the pair below, for when {val} has gone.
          - after: self.entries.append
            when: val == smallest
            say: >-
              `push({val})`: this ties with the minimum. It gets its own pair like any value, so a
              second copy needs no special care.
          - after: self.entries.append
            say: >-
              `push({val})`: the minimum below, {smallest}, is smaller. We copy it into the new
              pair, so that `getMin` still finds it on top.
          - after: self.entries.pop
            when: not self.entries
            say: >-
              `pop()` takes the last pair, and its minimum with it. Nothing stale is left for the
              next push.
          - after: self.entries.pop
            when: self.entries[-1][1] > old(self.entries[-1][1])
            say: >-
              `pop()` takes {old(self.entries[-1][0])}, the smallest value. We need not search for
              the next: the pair below has kept it, {self.entries[-1][1]}.
          - after: self.entries.pop
            when: old(self.entries[-1][0]) == self.entries[-1][1]
            say: >-
              `pop()` takes one {self.entries[-1][1]}. There is another further down, and the pair
              now on top still says so.
          - after: self.entries.pop
            say: >-
              `pop()` takes {old(self.entries[-1][0])}, which was not the smallest. The minimum is
              still {self.entries[-1][1]}.
          - after: return self.entries[-1][0]
            say: >-
              `top()` reads the value in the top pair, {returned}, and removes nothing.
          - after: return self.entries[-1][1]
            when: depth == 1
            say: >-
              `getMin()` gives {returned}. The top pair speaks for the whole stack, which has
              {many(len(self.entries), "value")}.
    closing:
      - >-
        Every call touched only the top of the stack, so its time does not depend on how much is
        below.
