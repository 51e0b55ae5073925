# Keep moving the smaller front node to the end of the answer. When one list
# runs out, the rest of the other is in order already.
from typing import Optional


class Solution:
    def mergeTwoLists(
        self,
        list1: Optional[ListNode],
        list2: Optional[ListNode],
    ) -> Optional[ListNode]:
        tail = dummy = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                smaller, list1 = list1, list1.next
            else:
                smaller, list2 = list2, list2.next
            tail.next = smaller
            tail = smaller
        tail.next = list1 or list2
        return dummy.next
