# verdict: wrong-answer
# Takes the first value popped as the left operand.
class Solution:
    def evalRPN(self, tokens):
        operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
        values = []
        for token in tokens:
            if token in operations:
                values.append(int(operations[token](values.pop(), values.pop())))
            else:
                values.append(int(token))
        return values[0]
