input: tokens = ["4","9","2","-","-7","2","/","*","+"]
tries:
  - tokens = ["7","2","/"]
approaches:
  - id: stack
    show:
      - {name: tokens, as: list, point: {token: turn(token)}}
      - {name: values, as: stack}
      # From the two pops until the push, the stack is one value short.
      - name: popped
        value: "[left, right]"
        as: list
        columns: "['left', 'right']"
        point: {}
        when: >-
          has(left) and token in "+-*/" and not has(returned) and len(values) < sum(-1 if it in
          "+-*/" else 1 for it in tokens[:turn(token) + 1])
    opening:
      - >-
        Each operator comes after its two operands. So when we meet one, its operands are the two
        newest values that nothing has used. We keep such values on a stack.
    chapters:
      - title: Push numbers, apply operators
        steps:
          - after: values.append(int(token))
            when: len(tokens) == 1
            say: >-
              {token} is the whole expression. It goes on the stack, and no operator will come for
              it.
          - after: values.append(int(token))
            when: len(values) == 1
            say: We cannot tell yet what will be done with {token}, so it waits on the stack.
          - after: values.append(int(token))
            when: int(token) < 0
            say: >-
              `{token}` begins with a minus sign, but it is a number and not an operator. It waits
              on top of {values[-2]}.
          - after: values.append(int(token))
            say: >-
              {token} is a number too. It goes on top of {values[-2]}, as the newer value will be
              needed first.
          - after: left = values.pop()
            when: token in "-/"
            say: >-
              `{token}` takes the top two values, and their order matters. {right} came last, so it
              is the right operand, and {left} is the left.
          - after: left = values.pop()
            say: >-
              `{token}` takes the top two values, {left} and {right}. Here either order gives the
              same result.
          - after: values.append(left + right)
            say: >-
              {left} + {right} is {values[-1]}. The sum takes the place of its operands on the
              stack.
          - after: values.append(left - right)
            say: >-
              {left} - {right} is {values[-1]}. We push it, and from here on it is a number like any
              other.
          - after: values.append(left * right)
            say: >-
              {left} * {right} is {values[-1]}. That one value stands for the whole product, so it
              goes on the stack.
          - after: values.append(int(left /
            when: values[-1] != left // right
            say: >-
              {left} / {right} is cut towards zero, so we push {values[-1]}. Rounding down would
              give {left // right}, which is wrong here.
          - after: values.append(int(left /
            say: >-
              {left} / {right} gives {values[-1]}{", once the fraction is dropped" if left % right
              else " exactly"}. We push it in place of its operands.
    closing:
      - >-
        The tokens are used up, and just one value was left to pop. That is the value of the whole
        expression: {returned}.
