# verdict: wrong-answer
# Takes two ends that have both been seen for two ends that are connected.
class Solution:
    def findRedundantConnection(self, edges):
        seen = set()
        for a, b in edges:
            if a in seen and b in seen:
                return [a, b]
            seen.update((a, b))
