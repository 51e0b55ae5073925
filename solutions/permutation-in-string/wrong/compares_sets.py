# verdict: wrong-answer
# Checks which letters a window has, but not how many of each.
class Solution:
    def checkInclusion(self, s1, s2):
        wanted, width = set(s1), len(s1)
        return any(set(s2[at : at + width]) == wanted for at in range(len(s2) - width + 1))
