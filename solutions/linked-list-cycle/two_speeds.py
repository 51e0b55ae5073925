# On a cycle the fast pointer gains one node a step, so it must land on the
# slow one. Without a cycle it reaches the end.
from typing import Optional


class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
