# The words stay in a list, which `in` reads through for every piece.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        is_reached = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            for start in range(end):
                if is_reached[start] and s[start:end] in wordDict:
                    is_reached[end] = True
                    break
        return is_reached[-1]
