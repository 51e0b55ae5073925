input: nums = [4,9,6,2,1,5,5,8], k = 3
approaches:
  - id: falling_queue
    show:
      - {name: nums, point: {right: right}, window: ["max(0, right - k + 1)", right]}
      - name: candidates
        as: list
        value: "[nums[i] for i in candidates]"
        columns: list(candidates)
        point: {}
      - {name: largest, point: {}}
    opening:
      - >-
        We want the largest number in each window of {k}. A queue will hold the candidates: the
        numbers that could still be the largest of some window.
      - >-
        The queue really stores indices, which say when a number leaves. We draw each index above
        its number, with the front on the left.
    chapters:
      - title: Keep only the candidates
        steps:
          - after: candidates.pop()
            when: nums[old(candidates[-1])] == number
            say: >-
              The new {number} equals the one at the back, and will stay in the window longer. So
              the older copy can go.
          - after: candidates.pop()
            say: >-
              The new {number} beats the {nums[old(candidates[-1])]} at the back, and will outlast
              it. So that {nums[old(candidates[-1])]} can never be the largest again, and goes.
          - after: candidates.append
            when: right < k - 1
            say: >-
              {number} joins the queue. The first window is not full, so there is no answer yet.
          - after: candidates.popleft
            say: >-
              {number} joins at the back. But the {nums[right - k]} at the front has index {right -
              k}, which the window has just left, so it goes.
          - after: largest.append
            when: len(candidates) == 1
            say: >-
              {number} is the only candidate, so it is the largest of this window.
          - after: largest.append
            say: >-
              The front, {largest[-1]}, is this window's largest. The new {number} waits behind it,
              since it may take over when the larger numbers have left.
    closing:
      - >-
        The answer is {returned}. Each number joined the queue once, and left it at most once.
