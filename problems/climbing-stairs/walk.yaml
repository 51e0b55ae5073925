input: n = 7
approaches:
  - id: table
    show:
      - {name: "n"}
      - name: ways
        value: "[count for count in ways if count]"
        columns: range(n + 1)
        point: {step: step}
        mark: "[n] if has(returned) else [step - 2, step - 1] if has(step) else []"
    opening:
      - >-
        We want the number of ways to climb to step {n}, by moves of one step or two.
      - >-
        The last move of a climb is a short one, of one step, or a long one, of two. So we count the
        ways to every step, from the bottom up.
    chapters:
      - title: Count each step
        steps:
          - after: ways[0] = ways[1] = 1
            say: >-
              There is one way to be on the floor, step 0: make no move. There is one way to step 1
              too: a single short move.
          - after: ways[step] =
            when: step == 2
            say: >-
              Step 2 is a short move from step 1, or a long one from the floor. Each has one way, so
              that makes 2.
          - after: ways[step] =
            when: step == 3
            say: >-
              Add a short move to either way to step 2, or a long move to the one way to step 1. So
              step 3 has 2 + 1 = 3.
          - after: ways[step] =
            when: step == n
            say: >-
              For the top step, {ways[step - 1]} climbs end in a short move, and {ways[step - 2]} in
              a long one. None does both, so we add them, and get {ways[step]}.
          - after: ways[step] =
            say: >-
              Step {step} gets {ways[step - 1]} ways from step {step - 1}, and {ways[step - 2]} from
              step {step - 2}. That is {ways[step]} in all.
    closing:
      - >-
        We have counted every climb to step {n} without listing them. The answer is {returned}.
