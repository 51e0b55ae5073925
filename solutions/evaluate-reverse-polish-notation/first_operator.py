# Only numbers come before the first operator, so the two just before it are
# its operands. Replace those three tokens with the result, and start again.
class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        rest = list(tokens)
        while len(rest) > 1:
            at = 0
            while rest[at] not in {"+", "-", "*", "/"}:
                at += 1
            value = apply(rest[at], int(rest[at - 2]), int(rest[at - 1]))
            rest[at - 2 : at + 1] = [str(value)]
        return int(rest[0])


def apply(token: str, left: int, right: int) -> int:
    if token == "+":
        return left + right
    if token == "-":
        return left - right
    if token == "*":
        return left * right
    return int(left / right)  # `//` would round down
