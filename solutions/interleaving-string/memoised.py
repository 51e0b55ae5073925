# The positions in s1 and s2 add up to the position in s3, so they are the
# whole state.
from functools import cache


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        @cache
        def can_finish(at1: int, at2: int) -> bool:
            if at1 + at2 == len(s3):
                return True
            letter = s3[at1 + at2]
            if s1.startswith(letter, at1) and can_finish(at1 + 1, at2):
                return True
            return s2.startswith(letter, at2) and can_finish(at1, at2 + 1)

        return len(s1) + len(s2) == len(s3) and can_finish(0, 0)
