# Once the length is known, a place from the end is a place from the front.
from typing import Optional


class Solution:
    def removeNthFromEnd(
        self,
        head: Optional[ListNode],
        n: int,
    ) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length += 1
            node = node.next

        before = dummy = ListNode(0, head)
        for _ in range(length - n):
            assert before.next
            before = before.next
        assert before.next  # the list has at least n nodes
        before.next = before.next.next
        return dummy.next
