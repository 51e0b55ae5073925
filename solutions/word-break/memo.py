# Cut off each word that fits at the front, and ask the same of the rest. The
# answer for each place is remembered, failures too.
from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        @cache
        def can_finish(start: int) -> bool:
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and can_finish(start + len(word)):
                    return True
            return False

        return can_finish(0)
