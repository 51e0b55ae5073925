input: nums = [6,1,2,7,9,4,1]
tries:
  - nums = [0,0]
approaches:
  - id: table
    show:
      - {name: nums, columns: range(len(nums)), point: {house: count - 1}}
      - name: best
        value: "best[: count + 1 if has(count) else 2]"
        columns: range(len(best))
        point: {count: count}
        mark: "[len(nums)] if has(returned) else [count - 2, count - 1] if has(count) else []"
    opening:
      - >-
        We want the most cash from houses of which no two are neighbours.
      - >-
        We solve ever longer stretches of the street. `best[count]` is the most from the first
        `count` houses, whether or not the last of them is robbed.
    chapters:
      - title: Rob it or skip it
        steps:
          - after: best[1] =
            say: >-
              An empty street gives 0. With just one house, there is no neighbour to worry about, so
              we take its {nums[0]}.
          - after: best[count] =
            when: best[count - 2] + nums[count - 1] == best[count - 1]
            say: >-
              Robbing house {count - 1} gives {nums[count - 1]} + {best[count - 2]}, and skipping it
              keeps {best[count - 1]}. They are equal, so the choice makes no difference.
          - after: best[count] =
            when: best[count] > best[count - 1]
            say: >-
              House {count - 1} holds {nums[count - 1]}, and can join the {best[count - 2]} from
              before its neighbour. That makes {best[count]}, which beats the {best[count - 1]} for
              skipping it.
          - after: best[count] =
            say: >-
              Robbing house {count - 1} rules out its neighbour, and gives only {nums[count - 1]} +
              {best[count - 2]} = {nums[count - 1] + best[count - 2]}. Skipping it keeps
              {best[count]}, which is more.
    closing:
      - >-
        The last entry covers the whole street, so the answer is {returned}.
