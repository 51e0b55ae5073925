# Look ahead to see that a group is full. Then reverse it onto what follows
# it, and link the node before it to its new first node.
from typing import Optional


class Solution:
    def reverseKGroup(
        self,
        head: Optional[ListNode],
        k: int,
    ) -> Optional[ListNode]:
        before = dummy = ListNode(0, head)
        while first := before.next:
            after: Optional[ListNode] = first
            for _ in range(k):
                if after is None:
                    return dummy.next
                after = after.next

            done = after
            node: Optional[ListNode] = first
            while node and node is not after:
                following = node.next
                node.next = done
                done, node = node, following
            before.next = done
            before = first
        return dummy.next
