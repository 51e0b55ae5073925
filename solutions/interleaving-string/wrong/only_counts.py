# verdict: wrong-answer
# Checks that s3 has the right letters, but not that each string keeps its order.
class Solution:
    def isInterleave(self, s1, s2, s3):
        return sorted(s1 + s2) == sorted(s3)
