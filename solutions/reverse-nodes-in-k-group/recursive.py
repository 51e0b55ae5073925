# A call deals with all that follows the first group. That group's nodes are
# then pushed onto the result, one at a time.
from typing import Optional


class Solution:
    def reverseKGroup(
        self,
        head: Optional[ListNode],
        k: int,
    ) -> Optional[ListNode]:
        after = head
        for _ in range(k):
            if after is None:
                return head
            after = after.next

        done = self.reverseKGroup(after, k)
        while head and head is not after:
            following = head.next
            head.next = done
            done, head = head, following
        return done
