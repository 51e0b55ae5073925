# With each copy right behind its original, the copy of any node is its
# `next`, and no map is needed.
from typing import Optional


class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        old = head
        while old:
            old.next = Node(old.val, old.next)
            old = old.next.next

        old = head
        while old and old.next:
            old.next.random = old.random and old.random.next
            old = old.next.next

        # Each node, old or new, skips the one after it.
        first_copy = head and head.next
        node = head
        while node and node.next:
            node.next, node = node.next.next, node.next
        return first_copy
