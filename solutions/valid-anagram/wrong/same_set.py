# verdict: wrong-answer
# Compares which letters occur, and not how often.
class Solution:
    def isAnagram(self, s, t):
        return len(s) == len(t) and set(s) == set(t)
