# verdict: wrong-answer
# Lets one letter of s fill several places of t in a row.
class Solution:
    def numDistinct(self, s, t):
        ways = [1] + [0] * len(t)
        for letter in s:
            for at, wanted in enumerate(t):
                if wanted == letter:
                    ways[at + 1] += ways[at]
        return ways[-1]
