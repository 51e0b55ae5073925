# Merge each list into the answer so far. Every merge walks that answer from
# its head again.
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        merged = None
        for head in lists:
            merged = merge(merged, head)
        return merged


def merge(one: Optional[ListNode], other: Optional[ListNode]) -> Optional[ListNode]:
    tail = dummy = ListNode()
    while one and other:
        if other.val < one.val:
            one, other = other, one
        tail.next = one
        tail, one = one, one.next
    tail.next = one or other
    return dummy.next
