# verdict: wrong-answer
# Finds the lightest stone that any order could leave, though the two heaviest must always meet.
class Solution:
    def lastStoneWeight(self, stones):
        weights = {0}
        for stone in stones:
            weights = {abs(weight + sign * stone) for weight in weights for sign in (1, -1)}
        return min(weights)
