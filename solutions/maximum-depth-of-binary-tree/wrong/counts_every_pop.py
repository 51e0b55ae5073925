# verdict: wrong-answer
# Adds 1 for each node that leaves the queue, and not for each level.
class Solution:
    def maxDepth(self, root):
        waiting, depth = deque([root] if root else []), 0
        while waiting:
            node = waiting.popleft()
            depth += 1
            waiting.extend(child for child in (node.left, node.right) if child)
        return depth
