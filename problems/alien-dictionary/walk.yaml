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
        The words are sorted by an unknown alphabet. Two neighbouring words may give us a rule about
        which letter is earlier. We collect the rules, and then order the letters by them.
    chapters:
      - title: Find the rules
        steps:
          - before: for at in range(1
            when: not has(at)
            say: >-
              We list every letter, even if no rule will name it. `later` lists what must follow it,
              and `waits_for` counts what must come first.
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
              {f"`{first}` comes twice" if first == second else f"`{second}` begins with all of
              `{first}`"}. The two are in order in any alphabet, so we learn nothing.
      - title: Order the letters
        steps:
          - after: order = [letter
            when: not order
            say: Every letter waits for another, so none can come first.
          - after: order = [letter
            say: >-
              The order starts with whatever no rule holds back: {listed([f"`{x}`" for x in
              order])}. That list is our queue too: we read it from the left, and add at the right.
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
