# verdict: wrong-answer
# Saves only the values in preorder and rebuilds a search tree, though the tree need not be one.
class Codec:
    def serialize(self, root):
        if not root:
            return ""
        return f"{root.val} {self.serialize(root.left)}{self.serialize(root.right)}"

    def deserialize(self, data):
        waiting = deque(map(int, data.split()))

        def read(bound):
            if not waiting or waiting[0] >= bound:
                return None
            value = waiting.popleft()
            return TreeNode(value, read(value), read(bound))

        return read(inf)
