# Before each group, all the nodes that are left are counted.
from typing import Optional


class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        count, node = 0, head
        while node:
            count, node = count + 1, node.next
        if not head or count < k:
            return head
        front, node = None, head
        for _ in range(k):
            assert node
            node.next, front, node = front, node, node.next
        head.next = self.reverseKGroup(node, k)
        return front
