# Each call moves one node from the front of `rest` to the front of `done`.
from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        def turn(rest: Optional[ListNode], done: Optional[ListNode]) -> Optional[ListNode]:
            if rest is None:
                return done
            following = rest.next
            rest.next = done
            return turn(following, rest)

        return turn(head, None)
