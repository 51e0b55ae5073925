input: cost = [3,4,5,5,9,1,2,8]
tries:
  - cost = [1,1,1]
approaches:
  - id: table
    show:
      - {name: cost, point: {step: step if not has(returned) else None}}
      - name: totals
        value: "totals[: step + 1 if has(step) else 2]"
        point: {}
        mark: >-
          [len(cost) - 2, len(cost) - 1] if has(returned) else [step - 2, step - 1] if has(step)
          else []
    opening:
      - >-
        We pay for each step that we stand on, and want the cheapest climb to the top, just past
        step {len(cost) - 1}.
      - >-
        We cannot tell yet which steps are worth using. So for every step, we find the least total
        that it takes to stand there.
    chapters:
      - title: Price each step
        steps:
          - after: totals[0], totals[1] =
            say: >-
              We may begin on step 0 or step 1, so each costs only its own price: {cost[0]} and
              {cost[1]}.
          - after: totals[step] =
            when: totals[step - 1] == totals[step - 2]
            say: >-
              Both steps below step {step} have a total of {totals[step - 1]}, so either will do.
              Its own {cost[step]} makes {totals[step]}.
          - after: totals[step] =
            when: totals[step - 2] < totals[step - 1]
            say: >-
              For step {step}, it is cheaper to jump from step {step - 2}, as its total of
              {totals[step - 2]} beats {totals[step - 1]}. We add this step's {cost[step]}, and get
              {totals[step]}.
          - after: totals[step] =
            say: >-
              Step {step} is best reached from just below, where the total is {totals[step - 1]} and
              not {totals[step - 2]}. With its own {cost[step]}, that is {totals[step]}.
          - after: return min(
            say: >-
              The top is free, and we can reach it from either of the last two steps. Their totals
              are {totals[-2]} and {totals[-1]}.
    closing:
      - >-
        Every climb ends in one of those two ways, so the least that we can pay is {returned}.
