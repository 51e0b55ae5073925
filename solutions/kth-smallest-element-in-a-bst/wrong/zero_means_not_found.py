# verdict: wrong-answer
# Takes only a positive result for a find, and so drops an answer of 0.
class Solution:
    def kthSmallest(self, root, k):
        self.counted = 0

        def find(node):
            if not node:
                return -1
            found = find(node.left)
            if found > 0:
                return found
            self.counted += 1
            return node.val if self.counted == k else find(node.right)

        return find(root)
