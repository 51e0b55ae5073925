# The search for the next operator begins again at the first token.
from operator import add, mul, sub, truediv

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            at = next(at for at, token in enumerate(tokens) if token in OPERATIONS)
            value = OPERATIONS[tokens[at]](int(tokens[at - 2]), int(tokens[at - 1]))
            tokens[at - 2 : at + 1] = [str(int(value))]
        return int(tokens[0])
