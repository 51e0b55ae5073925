# The stones are sorted again on every turn.
class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            rest = stones.pop() - stones.pop()
            if rest:
                stones.append(rest)
        return stones[0] if stones else 0
