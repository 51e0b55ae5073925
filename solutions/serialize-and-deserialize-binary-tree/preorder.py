# With a mark for each missing child, preorder fixes the tree: the reader
# always knows where a subtree ends.
from typing import Optional


class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        words = []

        def write(node: Optional[TreeNode]) -> None:
            if node is None:
                words.append("#")
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        words = iter(data.split())

        def read() -> Optional[TreeNode]:
            word = next(words)
            return None if word == "#" else TreeNode(int(word), read(), read())

        return read()
