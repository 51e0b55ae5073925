# verdict: wrong-answer
# Takes two ends that have both been seen for two ends that are connected, though the edge may join
# two groups.
class Solution:
    def countComponents(self, n, edges):
        seen, components = set(), n
        for a, b in edges:
            components -= a not in seen or b not in seen
            seen.update((a, b))
        return components
