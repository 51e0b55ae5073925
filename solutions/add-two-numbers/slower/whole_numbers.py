# The lists become long integers, and each step of arithmetic reads all their digits.
from typing import Optional


def number(node: Optional[ListNode]) -> int:
    total, place = 0, 1
    while node:
        total, place, node = total + node.val * place, place * 10, node.next
    return total


class Solution:
    def addTwoNumbers(self, l1: ListNode, l2: ListNode) -> ListNode:
        rest, digit = divmod(number(l1) + number(l2), 10)
        head = tail = ListNode(digit)
        while rest:
            rest, digit = divmod(rest, 10)
            tail.next = ListNode(digit)
            tail = tail.next
        return head
