# Read a 1 as "(" and a 0 as ")", and counting through the numbers of 2n bits
# meets every string once. Only the balanced ones are written out.
class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        length = 2 * n
        return [
            "".join("(" if bits >> i & 1 else ")" for i in range(length))
            for bits in range(1 << length)
            if is_balanced(bits, length)
        ]


def is_balanced(bits: int, length: int) -> bool:
    depth = 0
    for i in range(length):
        depth += 1 if bits >> i & 1 else -1
        if depth < 0:
            return False
    return depth == 0
