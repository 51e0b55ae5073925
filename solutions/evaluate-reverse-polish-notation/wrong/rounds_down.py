# verdict: wrong-answer
# Divides with `//`, which rounds a negative quotient away from zero.
class Solution:
    def evalRPN(self, tokens):
        operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
        values = []
        for token in tokens:
            if token in operations:
                right, left = values.pop(), values.pop()
                values.append(operations[token](left, right))
            else:
                values.append(int(token))
        return values[0]
