# Each call walks to the end of the reversed rest, to put its node there.
from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head or not head.next:
            return head
        tail = front = self.reverseList(head.next)
        assert tail
        while tail.next:
            tail = tail.next
        tail.next, head.next = head, None
        return front
