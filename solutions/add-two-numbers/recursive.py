# Each call adds one column, and passes its carry to the call that adds the
# others.
from typing import Optional


class Solution:
    def addTwoNumbers(
        self,
        l1: Optional[ListNode],
        l2: Optional[ListNode],
    ) -> Optional[ListNode]:
        return add(l1, l2, 0)


def add(
    one: Optional[ListNode],
    other: Optional[ListNode],
    carry: int,
) -> Optional[ListNode]:
    if not (one or other or carry):
        return None
    total = carry
    if one:
        total += one.val
        one = one.next
    if other:
        total += other.val
        other = other.next
    return ListNode(total % 10, add(one, other, total // 10))
