# Read backwards, an expression is a number, or else an operator followed by
# its right operand and then its left.
class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        backwards = reversed(tokens)

        def evaluate() -> int:
            token = next(backwards)
            if token not in ("+", "-", "*", "/"):
                return int(token)
            right = evaluate()
            left = evaluate()
            if token == "+":
                return left + right
            if token == "-":
                return left - right
            if token == "*":
                return left * right
            return int(left / right)  # `//` would round down

        return evaluate()
