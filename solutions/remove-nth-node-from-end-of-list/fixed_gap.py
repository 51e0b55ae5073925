# With n nodes between two pointers, the one behind stands just before the
# node to remove when the one ahead runs off the end.
from typing import Optional


class Solution:
    def removeNthFromEnd(
        self,
        head: Optional[ListNode],
        n: int,
    ) -> Optional[ListNode]:
        lead = head
        for _ in range(n):
            assert lead  # the list has at least n nodes
            lead = lead.next

        trail = dummy = ListNode(0, head)
        while lead and trail.next:
            lead, trail = lead.next, trail.next
        assert trail.next
        trail.next = trail.next.next
        return dummy.next
