# verdict: wrong-answer
# Shows the leftmost node of each level, and not the rightmost.
class Solution:
    def rightSideView(self, root):
        view, stack = [], [(root, 0)]
        while stack:
            node, depth = stack.pop()
            if node:
                if depth == len(view):
                    view.append(node.val)
                stack.append((node.right, depth + 1))
                stack.append((node.left, depth + 1))
        return view
