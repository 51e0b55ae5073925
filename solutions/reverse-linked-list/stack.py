# A stack gives the nodes back last first, which is the order to link them in.
from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        nodes: list[ListNode] = []
        while head:
            nodes.append(head)
            head = head.next

        tail = dummy = ListNode()
        while nodes:
            tail.next = nodes.pop()
            tail = tail.next
        tail.next = None  # the old head still points at the old second node
        return dummy.next
