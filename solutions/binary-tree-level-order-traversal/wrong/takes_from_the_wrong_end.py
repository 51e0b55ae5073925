# verdict: wrong-answer
# Takes the newest waiting node first, so a child comes before the rest of its parent's level.
class Solution:
    def levelOrder(self, root):
        levels, waiting = [], [root] if root else []
        while waiting:
            values = []
            for _ in range(len(waiting)):
                node = waiting.pop()
                values.append(node.val)
                waiting.extend(child for child in (node.left, node.right) if child)
            levels.append(values)
        return levels
