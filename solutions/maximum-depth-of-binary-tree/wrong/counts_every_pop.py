# verdict: wrong-answer
# Counts the nodes, and not the levels.
class Solution:
    def maxDepth(self, root):
        waiting, depth = deque([root] if root else []), 0
        while waiting:
            node = waiting.popleft()
            depth += 1
            waiting.extend(child for child in (node.left, node.right) if child)
        return depth
