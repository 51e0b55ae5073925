# verdict: wrong-answer
# Treats what is left of two stones as the heaviest, though others may now weigh more.
class Solution:
    def lastStoneWeight(self, stones):
        stones.sort()
        while len(stones) > 1:
            stones.append(abs(stones.pop() - stones.pop()))
        return stones[0]
