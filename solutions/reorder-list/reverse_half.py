# The answer takes turns between the first half and the second half reversed.
from typing import Optional


class Solution:
    def reorderList(self, head: ListNode) -> None:
        middle, fast = head, head.next
        while middle.next and fast and fast.next:
            middle, fast = middle.next, fast.next.next
        rest, middle.next = middle.next, None

        back = None
        while rest:
            rest.next, back, rest = back, rest, rest.next

        front: Optional[ListNode] = head
        while front and back:
            after_front, after_back = front.next, back.next
            front.next, back.next = back, after_front
            front, back = after_front, after_back
