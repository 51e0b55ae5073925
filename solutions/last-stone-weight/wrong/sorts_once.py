# verdict: wrong-answer
# Puts what is left back on top, though it may no longer be the heaviest.
class Solution:
    def lastStoneWeight(self, stones):
        stones.sort()
        while len(stones) > 1:
            stones.append(abs(stones.pop() - stones.pop()))
        return stones[0]
