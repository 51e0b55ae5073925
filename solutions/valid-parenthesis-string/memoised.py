# All that the rest of the string needs to know is how many brackets are open.
from functools import cache

STEPS = {"(": [1], ")": [-1], "*": [1, 0, -1]}


class Solution:
    def checkValidString(self, s: str) -> bool:
        @cache
        def can_finish(at: int, depth: int) -> bool:
            if depth < 0:
                return False
            if at == len(s):
                return depth == 0
            for step in STEPS[s[at]]:
                if can_finish(at + 1, depth + step):
                    return True
            return False

        return can_finish(0, 0)
