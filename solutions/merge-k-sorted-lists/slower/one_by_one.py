# Each list is merged into the answer so far, which is walked from its head again.
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        dummy = ListNode()
        for node in lists:
            before = dummy
            while node:
                if not before.next or node.val < before.next.val:
                    before.next, node = node, before.next
                before = before.next
        return dummy.next
