input: nums = [1,1,2], target = 2
tries:
  - nums = [0,1], target = 1
  - nums = [1], target = 2
  - nums = [2], target = 1
approaches:
  - id: running_totals
    show:
      - name: nums
        point: {number: turn(number)}
      - name: ways
        value: dict(sorted(ways.items()))
        point: {}
        mark: "[target] if has(returned) else [total] if after and ways is not after else []"
      - name: after
        value: dict(sorted(after.items()))
        point: {}
        when: ways is not after
    opening:
      - >-
        We count the choices of signs that give {target}. Choices with the same running total have
        the same future, so we only count how many reach each total.
    chapters:
      - title: Sign each number
        steps:
          - after: ways = {0
            say: >-
              `ways` maps a total to its count. Before any number, there is one total, 0, reached in
              one way.
          - after: "after: dict"
            say: >-
              Next, {number} needs a sign. We collect the totals that it leads to in an empty map,
              `after`.
          - after: after[total - number] +=
            when: number == 0
            say: >-
              +0 and -0 both leave us at {total}, but they are different choices. So its count
              doubles, to {after[total]}.
          - after: after[total - number] +=
            when: max(after[total + number], after[total - number]) > count
            say: >-
              From {total} we go to {total + number} or {total - number}. Other choices have reached
              {listed([it for it in (total + number, total - number) if after[it] > count])}
              already, so we add our {count} to theirs. That is where work is saved.
          - after: after[total - number] +=
            say: >-
              From {total}, +{number} leads to {total + number} and -{number} to {total - number}.
              Each inherits the {many(count, "way")} of getting to {total}.
          - after: ways = after
            say: >-
              No choice may leave out this {number}, so `after` replaces the old map. It counts the
              {2 ** (turn(number) + 1)} choices so far, under {many(len(ways), "total")}.
    closing:
      - >-
        Every number has its sign, and {many(returned, "choice")} ended on {target}.
  - id: subset_sum
    show:
      - name: nums
        point: {number: turn(number)}
      - name: ways
        columns: range(goal + 1)
        point: {}
        mark: "[goal] if has(returned) else [part - number] if part >= number else []"
    opening:
      - >-
        To choose signs is to choose a subset: the numbers that get a plus. Say that those add up to
        p. The whole list adds up to {sum(nums)}, so the numbers with a minus add up to {sum(nums)}
        - p.
      - >-
        The result is then p - ({sum(nums)} - p), which is 2p - {sum(nums)}. It must be {target}, so
        2p must be {sum(nums) + target}.
    chapters:
      - title: Find the sum of the pluses
        steps:
          - after: return 0
            when: abs(target) > total
            say: >-
              Even with every sign the same, we get only {total} away from 0. So {target} is out of
              reach.
          - after: return 0
            say: >-
              But {total + target} is odd, so no whole p will do.
          - after: ways = [1]
            say: >-
              So p is {goal}. Under each sum up to that, `ways` counts the subsets that make it. At
              first there is only the empty one, with a sum of 0.
      - title: Count the subsets
        steps:
          - after: ways[part] +=
            when: turn(number) == 0 and part == goal and number > 0
            say: >-
              We go down from {goal}, so that the counts we read do not include this {number} yet,
              and it is never used twice. To make {part}, it needs an earlier subset with a sum of
              {part - number}: {"the empty one" if part == number else "there is none"}.
          - after: ways[part] +=
            when: ways[part] == old(ways[part])
            say: >-
              To make {part} with this {number}, the earlier numbers must make {part - number}. They
              cannot, so nothing is added.
          - after: ways[part] +=
            say: >-
              This {number} can join {many(ways[part] - old(ways[part]), "earlier subset")} with a
              sum of {part - number}. So the count for {part} rises to {ways[part]}.
    closing:
      - >-
        {f"Each subset with a sum of {goal} is one choice of signs" if has(goal) else "No choice of
        signs works"}, so the answer is {returned}.
