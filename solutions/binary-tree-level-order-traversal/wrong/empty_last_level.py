# verdict: wrong-answer
# Queues missing children too, and adds a list for the round that finds only those.
class Solution:
    def levelOrder(self, root):
        levels, waiting = [], deque([root])
        while waiting:
            values = []
            for _ in range(len(waiting)):
                node = waiting.popleft()
                if node:
                    values.append(node.val)
                    waiting.extend((node.left, node.right))
            levels.append(values)
        return levels
