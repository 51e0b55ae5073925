# ways[k] counts the ways to spell the first k letters of t with the part of s
# read so far. Going backwards keeps one letter of s from being used twice.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for at in reversed(range(len(t))):
                if t[at] == letter:
                    ways[at + 1] += ways[at]
        return ways[-1]
