# verdict: wrong-answer
# Skips `middle` values for the left subtree, which has only `middle - start`.
class Solution:
    def buildTree(self, preorder, inorder):
        places = {value: place for place, value in enumerate(inorder)}

        def build(first, start, end):
            if start >= end or first >= len(preorder):
                return None
            middle = places[preorder[first]]
            left = build(first + 1, start, middle)
            right = build(first + 1 + middle, middle + 1, end)
            return TreeNode(preorder[first], left, right)

        return build(0, 0, len(inorder))
