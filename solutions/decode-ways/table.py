# ways[end] counts the splits of the first `end` digits. The last code is one
# digit from 1 to 9, or two from 10 to 26.
class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1] + [0] * len(s)
        for end in range(1, len(s) + 1):
            if s[end - 1] != "0":
                ways[end] += ways[end - 1]
            if end >= 2 and 10 <= int(s[end - 2 : end]) <= 26:
                ways[end] += ways[end - 2]
        return ways[-1]
