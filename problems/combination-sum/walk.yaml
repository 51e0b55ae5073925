input: candidates = [4,2,3], target = 6
approaches:
  - id: backtracking
    show:
      - {name: candidates, point: {}, when: not has(values)}
      - {name: values, point: {start: start}}
      - {name: picks, as: list, point: {}}
      - {name: missing, value: target - sum(picks)}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We want every way to make {target}. A number may be used again, but the same numbers in
        another order do not count again.
    chapters:
      - title: Stay or move right
        steps:
          - after: values = sorted
            say: >-
              We sort, and never pick a number below the one before. Then each combination can be
              built in just one order. `start` points at the lowest number that the current call may
              pick.
          - after: picks.append
            when: values[i] < left and i == start and len(picks) > 1
            say: >-
              The {values[i]} is still on offer, so we pick it again. That leaves
              {left - values[i]} to make.
          - after: picks.append
            when: values[i] < left
            say: >-
              We pick {values[i]}, which leaves {left - values[i]} to make. The next call may pick
              only {values[i]} or more.
          - after: found.append
            say: >-
              This {picks[-1]} is just what was missing. We record a copy of {picks}, and put the
              {picks[-1]} back, as any more would overshoot.
          - after: break
            say: >-
              {values[i]} is more than the {left} that we lack, and any later number is bigger
              still. So we stop trying numbers
              {"after " if picks else "altogether"}{picks or ""}.
          - after: picks.pop()
            when: values[i] < left
            say: All that can follow {old(picks)} has been tried, so we put the {values[i]} back.
    closing:
      - >-
        We tried every list in rising order that does not pass {target}, and found
        {many(len(returned), "combination")}.
