# verdict: runtime-error
# Leaves the root in the range of its right subtree, and so runs out of values.
class Solution:
    def buildTree(self, preorder, inorder):
        places = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start, end):
            if start >= end:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, places[node.val])
            node.right = build(places[node.val], end)
            return node

        return build(0, len(inorder))
