# verdict: wrong-answer
# Compares the sums of the letters' codes, which different letters can share.
class Solution:
    def isAnagram(self, s, t):
        return len(s) == len(t) and sum(map(ord, s)) == sum(map(ord, t))
