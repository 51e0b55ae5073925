# verdict: wrong-answer
# Stops when both lists end, even if there is still a carry.
class Solution:
    def addTwoNumbers(self, l1, l2):
        tail = dummy = ListNode()
        carry = 0
        while l1 or l2:
            carry, digit = divmod(carry + (l1.val if l1 else 0) + (l2.val if l2 else 0), 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1 and l1.next, l2 and l2.next
        return dummy.next
