# The next node of the answer is always the smallest of the heads, which a
# heap finds in log k.
from heapq import heapify, heappop, heappush
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        # The number of the list settles a tie, since nodes cannot be compared.
        heads = [(head.val, number, head) for number, head in enumerate(lists) if head]
        heapify(heads)
        tail = dummy = ListNode()
        while heads:
            _, number, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, number, node.next))
        return dummy.next
