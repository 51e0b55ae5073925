# verdict: wrong-answer
# Takes every edge to join two components, though one that closes a cycle joins none.
class Solution:
    def countComponents(self, n, edges):
        return max(n - len(edges), 1)
