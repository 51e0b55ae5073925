# verdict: wrong-answer
# Counts every stretch whose first and last letters are equal, whatever lies between them.
class Solution:
    def countSubstrings(self, s):
        return sum(times * (times + 1) // 2 for times in Counter(s).values())
