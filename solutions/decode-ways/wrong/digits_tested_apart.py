# verdict: wrong-answer
# Wants the second digit to be at most 6 even after a 1, and so loses 17 to 19.
class Solution:
    def numDecodings(self, s):
        ways = [1] + [0] * len(s)
        for end in range(1, len(s) + 1):
            if s[end - 1] != "0":
                ways[end] += ways[end - 1]
            if end >= 2 and s[end - 2] in "12" and s[end - 1] <= "6":
                ways[end] += ways[end - 2]
        return ways[-1]
