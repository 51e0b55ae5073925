# A copy goes into the map before its neighbours are copied, so a way back to
# it finds it there.
from typing import Optional


class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copies: dict[Node, Node] = {}

        def copy_of(old: Node) -> Node:
            if old not in copies:
                copies[old] = Node(old.val)
                copies[old].neighbors = [copy_of(neighbor) for neighbor in old.neighbors]
            return copies[old]

        return copy_of(node) if node else None
