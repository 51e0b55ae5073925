# verdict: wrong-answer
# Checks that s2 has enough of each letter, but not that they stand together.
class Solution:
    def checkInclusion(self, s1, s2):
        return not Counter(s1) - Counter(s2)
