input: s = "{[]()}[]"
tries:
  - s = "{(})"
  - s = "())"
  - s = "[()"
approaches:
  - id: stack
    show:
      - {name: s, as: list, point: {bracket: turn(bracket)}}
      # In quotes, or a bracket would run into the marks around it.
      - name: owed
        as: stack
        value: >-
          ["'" + closing + "'" for closing in owed]
    opening:
      - >-
        Each closing bracket must close the latest one that is still open. So we keep a stack of the
        closing brackets that we are owed, with the latest on top.
    chapters:
      - title: Open and close
        steps:
          - after: owed.append
            when: len(owed) == 1
            say: >-
              `{bracket}` opens, with nothing else open. We push `{owed[-1]}`, the bracket that must
              come to close it.
          - after: owed.append
            say: >-
              `{bracket}` opens inside another pair, and must be closed first. So its `{owed[-1]}`
              goes on top, and the `{owed[-2]}` has to wait.
          - after: elif not owed
            when: entered and not old(owed)
            say: >-
              `{bracket}` arrives when the stack is empty. It has nothing to close, and no later
              bracket can mend that.
          - after: elif not owed
            when: entered
            say: >-
              We were owed `{old(owed)[-1]}`, but `{bracket}` came. It cannot close the latest open
              bracket, so we stop.
          - after: elif not owed
            when: owed
            say: >-
              `{bracket}` is just what was on top, so that pair is done. Popping it uncovers
              `{owed[-1]}`, for the pair around it.
          - after: elif not owed
            say: >-
              `{bracket}` matches the top, and the stack is empty again. Everything up to here is
              properly paired.
          - after: return not owed
            when: owed
            say: >-
              The string has ended, but we are still owed {many(len(owed), "closing bracket")}.
    closing:
      - >-
        {"Every closing bracket matched, and nothing is left open. So the answer is true." if
        returned else "One bracket without its partner is enough, so the answer is false."}
