input: n = 2
tries:
  - n = 7
  - n = 1
approaches:
  - id: seen_set
    show:
      - name: seen, in order
        value: >-
          [(v := sum(int(d) ** 2 for d in str(v)) if i else given.n) for i in range(len(seen))]
        as: list
        point: {}
        mark: >-
          [i for i in range(len(seen)) if (w := sum(int(d) ** 2 for d in str(w)) if i else given.n)
          == n]
      - name: "n"
    opening:
      - >-
        A step adds up the squares of a number's digits. We want to know whether steps lead from {n}
        to 1.
      - >-
        A number always leads to the same next one. So we remember each, and stop as soon as one
        comes again.
    chapters:
      - title: Step until a number repeats
        steps:
          - after: n = sum(
            when: old(n) == 1
            say: >-
              1² is 1, so 1 leads to itself. It is a cycle of just one number.
          - after: n = sum(
            when: n in seen
            say: >-
              {old(n)} gives {" + ".join(d + "²" for d in str(old(n)))} = {n}, which we have seen
              before. From here the same steps would repeat for ever.
          - after: n = sum(
            when: n == 1
            say: >-
              {old(n)} gives {" + ".join(d + "²" for d in str(old(n)))} = 1. That is what we hoped
              for, and the next step will end the loop.
          - after: n = sum(
            when: len(seen) == 1
            say: >-
              We remember {old(n)}, and step to {" + ".join(d + "²" for d in str(old(n)))} = {n}. We
              have not seen {n} before, so we cannot yet tell where it leads.
          - after: n = sum(
            say: >-
              {old(n)} gives {" + ".join(d + "²" for d in str(old(n)))} = {n}. That is new, so we go
              on.
    closing:
      - >-
        The number that came again is {n}. {f"So {given.n} is happy" if returned else f"Its cycle
        does not hold 1, so {given.n} is not happy"}.
  - id: fast_and_slow
    show:
      - name: path
        value: list(dict.fromkeys([(v := step(v) if i else n) for i in range(40)]))
        as: list
        point:
          slow: "[(w := step(w) if j else n) for j in range(40)].index(slow)"
          fast: "[(w := step(w) if j else n) for j in range(40)].index(fast)"
      - name: end leads to
        value: step(list(dict.fromkeys([(u := step(u) if i else n) for i in range(40)]))[-1])
    opening:
      - >-
        A step adds up the squares of a number's digits, and {n} is happy if its steps reach 1. They
        always end in a cycle: the end of this path leads back to a number on it.
      - >-
        The code remembers only two numbers, `slow` and `fast`. Once both are on the cycle, `fast`
        gains one place a round. It cannot jump over `slow`, so they must meet.
    chapters:
      - title: Let one catch the other
        steps:
          - after: slow, fast = n
            when: slow == fast
            say: >-
              `slow` starts at {slow}, and `fast` one step on. That is {fast} again, so they have
              met already.
          - after: slow, fast = n
            say: >-
              `slow` starts at {slow}, and `fast` one step on, at {fast}. If they started together,
              the loop would stop before it began.
          - after: slow, fast = step(
            when: slow == fast
            say: >-
              Both land on {slow}. `fast` has taken more steps to reach the same number, so {slow}
              is on the cycle.
          - after: slow, fast = step(
            say: >-
              They have not met, so `slow` steps to {slow}. `fast` takes two steps, through
              {step(old(fast))} to {fast}.
    closing:
      - >-
        They met at {slow}. {f"So {n} is happy" if returned else f"As 1 leads only to itself, this
        cycle cannot hold it, and {n} is not happy"}.
