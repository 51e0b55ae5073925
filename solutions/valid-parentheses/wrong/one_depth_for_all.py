# verdict: wrong-answer
# Counts open brackets without their kinds, so any bracket can close any other.
class Solution:
    def isValid(self, s):
        depths = list(accumulate(1 if bracket in "([{" else -1 for bracket in s))
        return min(depths) >= 0 and depths[-1] == 0
