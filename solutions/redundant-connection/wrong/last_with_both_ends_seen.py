# verdict: wrong-answer
# Takes the last edge whose ends have both been seen, though it may join two groups and close no
# cycle.
class Solution:
    def findRedundantConnection(self, edges):
        seen, answer = set(), []
        for a, b in edges:
            if a in seen and b in seen:
                answer = [a, b]
            seen.update((a, b))
        return answer
