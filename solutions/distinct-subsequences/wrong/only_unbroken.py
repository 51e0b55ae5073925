# verdict: wrong-answer
# Counts only the places where t stands unbroken in s, though letters between may be crossed out.
class Solution:
    def numDistinct(self, s, t):
        return sum(s.startswith(t, at) for at in range(len(s)))
