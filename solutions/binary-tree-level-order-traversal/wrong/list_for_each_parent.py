# verdict: wrong-answer
# Makes a list of each node's children, though cousins belong to one level too.
class Solution:
    def levelOrder(self, root):
        levels, waiting = ([[root.val]], [root]) if root else ([], [])
        for node in waiting:
            children = [child for child in (node.left, node.right) if child]
            if children:
                levels.append([child.val for child in children])
            waiting += children
        return levels
