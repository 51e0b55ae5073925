# `in` reads the whole list of the nodes so far.
from typing import Optional


class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        seen: list[ListNode] = []
        while head and head not in seen:
            seen.append(head)
            head = head.next
        return head is not None
