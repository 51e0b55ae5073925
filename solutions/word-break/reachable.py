# A place is reached if whole words spell the string up to it. From each such
# place, every piece that is a word reaches another.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        is_reached = [True] + [False] * len(s)
        for start in range(len(s)):
            if not is_reached[start]:
                continue
            for end in range(start + 1, min(start + longest, len(s)) + 1):
                if s[start:end] in words:
                    is_reached[end] = True
        return is_reached[len(s)]
