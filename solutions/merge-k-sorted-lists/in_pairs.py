# Merging two lists is easy. Merging them in pairs, round after round, keeps
# each node out of most of the merges.
from collections import deque
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        waiting = deque(lists)
        while len(waiting) > 1:
            waiting.append(merge(waiting.popleft(), waiting.popleft()))
        return waiting.pop() if waiting else None


def merge(one: Optional[ListNode], other: Optional[ListNode]) -> Optional[ListNode]:
    tail = dummy = ListNode()
    while one and other:
        if other.val < one.val:
            one, other = other, one
        tail.next = one
        tail, one = one, one.next
    tail.next = one or other
    return dummy.next
