# `index` searches the nodes for the end of each random link.
from typing import Optional


class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        copies = [Node(node.val) for node in nodes]
        for at, node in enumerate(nodes):
            if node.next:
                copies[at].next = copies[at + 1]
            if node.random:
                copies[at].random = copies[nodes.index(node.random)]
        return copies[0] if copies else None
