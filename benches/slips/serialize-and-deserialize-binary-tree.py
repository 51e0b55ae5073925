from collections import deque


class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        out = []
        q = deque([root])
        while q:
            node = q.popleft()
            if node is None:
                out.append("x")
            else:
                out.append(str(node.val))
                q.append(node.left)
                q.append(node.right)
        return ",".join(out)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        vals = data.split(",")
        if vals[0] == "x":
            return None
        root = TreeNode(int(vals[0]))
        q = deque([root])
        i = 1
        while q:
            node = q.popleft()
            if vals[i] != "x":
                node.left = TreeNode(int(vals[i]))
                q.append(node.left)
            i += 1
            if vals[i] != "x":
                node.right = TreeNode(int(vals[i]))
                q.append(node.right)
                i += 1
        return root
