class Solution:
    def kthSmallest(self, root, k: int) -> int:
        seen = 0

        def inorder(node):
            nonlocal seen
            if not node:
                return None
            ans = inorder(node.left)
            if ans:
                return ans
            seen += 1
            if seen == k:
                return node.val
            return inorder(node.right)

        return inorder(root)
