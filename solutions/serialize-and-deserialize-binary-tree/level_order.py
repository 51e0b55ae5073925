# In level order with a mark for each gap, the children of the nodes follow
# the root two by two.
from typing import Optional


class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        slots = [root]
        for node in slots:  # the list grows as it is read, and so serves as the queue
            if node:
                slots += (node.left, node.right)
        return " ".join(str(node.val) if node else "#" for node in slots)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        slots = [None if word == "#" else TreeNode(int(word)) for word in data.split()]
        children = iter(slots[1:])
        for node in slots:
            if node:
                node.left, node.right = next(children), next(children)
        return slots[0]
