# verdict: wrong-answer
# Puts smaller values to the left as in a search tree, though only the inorder list says which side
# a value is on.
class Solution:
    def buildTree(self, preorder, inorder):
        waiting = deque(preorder)

        def build(bound):
            if not waiting or waiting[0] > bound:
                return None
            value = waiting.popleft()
            return TreeNode(value, build(value), build(bound))

        return build(inf)
