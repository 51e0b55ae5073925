# verdict: wrong-answer
# Counts the nodes from the front, and not from the end.
class Solution:
    def removeNthFromEnd(self, head, n):
        before = dummy = ListNode(0, head)
        for _ in range(n - 1):
            before = before.next
        before.next = before.next.next
        return dummy.next
