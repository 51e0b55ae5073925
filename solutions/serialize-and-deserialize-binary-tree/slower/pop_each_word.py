# Each pop(0) moves all the words that are left.
from typing import Optional


class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        words, stack = [], [root]
        while stack:
            node = stack.pop()
            words.append(str(node.val) if node else "#")
            if node:
                stack += [node.right, node.left]
        return " ".join(words)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        words = data.split()

        def read() -> Optional[TreeNode]:
            word = words.pop(0)
            return None if word == "#" else TreeNode(int(word), read(), read())

        return read()
