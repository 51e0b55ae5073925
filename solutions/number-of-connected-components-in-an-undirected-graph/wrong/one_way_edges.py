# verdict: wrong-answer
# Follows each edge only from its first end, though it joins both ways.
class Solution:
    def countComponents(self, n, edges):
        neighbours, seen = defaultdict(list), set()
        for a, b in edges:
            neighbours[a].append(b)

        def visit(node):
            if node in seen:
                return 0
            seen.add(node)
            for other in neighbours[node]:
                visit(other)
            return 1

        return sum(visit(node) for node in range(n))
