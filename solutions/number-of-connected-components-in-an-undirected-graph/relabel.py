# Nodes have the same label exactly if the edges so far connect them. An edge
# between two labels keeps one, and writes it over the other everywhere.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            kept, dropped = labels[a], labels[b]
            if kept != dropped:
                for node in range(n):
                    if labels[node] == dropped:
                        labels[node] = kept
        return len(set(labels))
