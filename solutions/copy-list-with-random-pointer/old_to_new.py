# A `random` may lead to a node that has no copy yet. So make all the copies
# first, and the links after.
from typing import Optional


class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        copies: dict[Optional[Node], Node] = {}
        old = head
        while old:
            copies[old] = Node(old.val)
            old = old.next

        old = head
        while old:
            copies[old].next = copies.get(old.next)
            copies[old].random = copies.get(old.random)
            old = old.next
        return copies.get(head)
