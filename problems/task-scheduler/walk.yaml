input: tasks = ["C","A","A","A","B","B","B"], n = 2
tries:
  - tasks = ["A","A","B","C","D"], n = 1
approaches:
  - id: scan_the_letters
    show:
      - {name: tasks, as: list, point: {}}
      - {name: still to run, value: dict(left)}
      - {name: free from step, value: "{it: ready_at[it] + 1 for it in left if left[it]}"}
      - {name: steps}
    opening:
      - >-
        Equal letters need {many(n, "step")} between them. We may choose the order, and we want as
        few idle steps as possible.
      - >-
        The letter with most tasks left has most waits ahead of it. So we run it whenever we can,
        and spend its waits on the others.
    chapters:
      - title: Play the schedule out
        steps:
          - after: steps = max(
            when: steps > old(steps)
            say: >-
              Every letter that is left is still waiting. So the processor stays idle for
              {many(steps - old(steps), "step")}.
          - after: left[best] -= 1
            when: left[best] == 0 and len(ready) == 1
            say: >-
              {f"Only {best} is ready, while the rest wait" if len(left) > 1 else
              f"Only {best} is left"}. Step {steps} runs its last task.
          - after: left[best] -= 1
            when: left[best] == 0
            say: >-
              {listed(ready)} are ready, with one task each, so any will do. Step {steps} runs the
              last {best}.
          - after: left[best] -= 1
            when: len(ready) == 1
            say: >-
              Only {best} is ready, so step {steps} runs it. It may run again from step
              {steps + n + 1}.
          - after: left[best] -= 1
            say: >-
              {listed(ready)} are ready, and none has more tasks left than {best}, with
              {left[best] + 1}. So step {steps} runs {best}, which may run again from step
              {steps + n + 1}.
    closing:
      - >-
        All is done after {many(returned, "step")}: {many(len(tasks), "task")}, and
        {many(returned - len(tasks), "idle step")}. Nothing waits after the last task.
  - id: count_rounds
    show:
      - {name: tasks, as: list, point: {}}
      - {name: counts, value: "{it: tasks.count(it) for it in sorted(set(tasks))}"}
      - {name: most}
      - {name: tied}
    opening:
      - We need only the length of the best schedule, and the counts alone can tell us that.
    chapters:
      - title: Count the rounds
        steps:
          - after: most = max(
            say: >-
              The highest count is {most}. Take a letter with that count. Each of its tasks but the
              last starts a round of {many(n + 1, "step")}, itself and its wait. That is {most - 1}
              × {n + 1} = {(most - 1) * (n + 1)} so far.
          - after: tied =
            say: >-
              Each letter with that count still has one task to run after those rounds. That adds
              {tied}, and makes {(most - 1) * (n + 1) + tied}.
          - after: return max(
            when: len(tasks) > (most - 1) * (n + 1) + tied
            say: >-
              But there are {len(tasks)} tasks, which overflow the gaps. We make the rounds longer,
              which breaks no wait, and no step is idle.
          - after: return max(
            say: >-
              That is room enough for {many(len(tasks), "task")}, and leaves
              {many(returned - len(tasks), "idle step")}.
    closing:
      - The answer is {returned}, and we never had to build the schedule.
