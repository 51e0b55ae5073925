# The map from old nodes to their copies is also the set of those that have
# been seen.
from collections import deque
from typing import Optional


class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        copies = {node: Node(node.val)}
        waiting = deque([node])
        while waiting:
            old = waiting.popleft()
            for neighbor in old.neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    waiting.append(neighbor)
                copies[old].neighbors.append(copies[neighbor])
        return copies[node]
