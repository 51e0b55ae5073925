# At each node, all that follow it are counted again.
from typing import Optional


def length(node: Optional[ListNode]) -> int:
    count = 0
    while node:
        count, node = count + 1, node.next
    return count


class Solution:
    def removeNthFromEnd(self, head: ListNode, n: int) -> Optional[ListNode]:
        before = dummy = ListNode(0, head)
        while before.next and length(before.next) > n:
            before = before.next
        assert before.next
        before.next = before.next.next
        return dummy.next
