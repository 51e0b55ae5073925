# verdict: wrong-answer
# Takes the two bars beside a place for its walls, though taller ones may stand farther off.
class Solution:
    def trap(self, height):
        triples = zip(height, height[1:], height[2:])
        return sum(max(min(left, right) - bar, 0) for left, bar, right in triples)
