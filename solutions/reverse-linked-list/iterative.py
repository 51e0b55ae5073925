# Take the nodes off the front one at a time, and push each onto the part that
# is already reversed.
from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head:
            following = head.next
            head.next = done
            done = head
            head = following
        return done
