# verdict: wrong-answer
# Gives both ends of an edge the smaller of their labels in one pass, and leaves the rest of their
# groups behind.
class Solution:
    def countComponents(self, n, edges):
        label = list(range(n))
        for a, b in edges:
            label[a] = label[b] = min(label[a], label[b])
        return len(set(label))
