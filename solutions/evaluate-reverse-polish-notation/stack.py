# Values wait on a stack. An operator replaces the top two with its result.
class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                values.append(int(token))
                continue
            right = values.pop()
            left = values.pop()
            if token == "+":
                values.append(left + right)
            elif token == "-":
                values.append(left - right)
            elif token == "*":
                values.append(left * right)
            else:
                values.append(int(left / right))  # `//` would round down
        return values.pop()
