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
        mark: "[part - number] if part >= number else []"
    opening:
      - >-
        To choose signs is to choose which numbers get a plus. If those add up to p, the result is p
        - ({sum(nums)} - p), and it must be {target}.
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
              That needs 2p = {total + target}, which is odd. No whole p will do.
          - after: ways = [1]
            say: >-
              So p is {goal}. We count the subsets with each sum up to that. At first there is only
              the empty one, with a sum of 0.
      - title: Count the subsets
        steps:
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
        Each subset with the right sum is one choice of signs, so the answer is {returned}.
