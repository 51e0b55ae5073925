# verdict: wrong-answer
# Looks only for s1 and its reverse, though its letters may come in any order.
class Solution:
    def checkInclusion(self, s1, s2):
        return s1 in s2 or s1[::-1] in s2
