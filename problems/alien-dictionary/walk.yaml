input: words = ["to","tot","ta","oak","ok","a"]
tries:
  - words = ["sea","se"]
  - words = ["me","so","ma"]
  - words = ["a","b","a"]
  - words = ["xa","xc","yb","yc"]
approaches:
  - id: ready_queue
    show:
      - name: words
        as: list
        point: {first: at - 1, second: at}
        when: not has(order)
      - {name: later, as: graph, value: "{key: sorted(later[key]) for key in later}", point: {}}
      - {name: waits_for, point: {}}
      - {name: order, as: list, point: {written: turn(written)}}
    opening:
      - >-
        The words are sorted by an unknown alphabet. We first learn what we can from each two
        neighbours, and then put the letters in an order that obeys it.
    chapters:
      - title: Find the rules
        steps:
          - before: for at in range(1
            when: not has(at)
            say: >-
              Each letter that occurs gets a place, even if no rule will name it. `later` lists what
              must follow it, and `waits_for` counts what must come first.
          - after: waits_for[late] += 1
            say: >-
              `{first}` and `{second}` first differ at `{early}` and `{late}`. So `{early}` comes
              before `{late}`, and nothing after that place matters.
          - after: if late not in later[early]
            when: not entered
            say: >-
              `{first}` and `{second}` put `{early}` before `{late}`. We have that rule already, and
              must not count it twice.
          - after: if len(first) > len(second)
            when: entered
            say: >-
              `{first}` stands before `{second}`, which it begins with. The shorter word comes first
              in any alphabet, so this cannot be.
          - after: if len(first) > len(second)
            say: >-
              `{second}` begins with all of `{first}`. They are in order in any alphabet, so we
              learn nothing.
      - title: Order the letters
        steps:
          - after: order = [letter
            when: not order
            say: Every letter waits for another, so none can come first.
          - after: order = [letter
            say: >-
              No rule holds back {listed([f"`{x}`" for x in order])}, so the order can start there.
              We read it from the left, as a queue.
          - after: for written in order
            when: not later[written]
            say: No letter waits for `{written}`, so no count changes.
          - after: for written in order
            say: >-
              `{written}` has its place, so we lower the count of each letter that must follow it:
              {listed([f"`{x}`" for x in sorted(later[written])])}.
          - after: if waits_for[letter] == 0
            when: not entered
            say: >-
              `{letter}` still waits for {many(waits_for[letter], "other letter")}, so it cannot
              join yet.
          - after: order.append
            say: >-
              `{written}` was the last that `{letter}` waited for, so `{letter}` joins the order.
    closing:
      - >-
        {f"Every letter comes after all that it must, so `{returned}` is an answer" if returned else
        "Some letters never got a turn, so the rules form a cycle. The answer is the empty string"
        if has(order) else "No alphabet fits, so the answer is the empty string"}.
