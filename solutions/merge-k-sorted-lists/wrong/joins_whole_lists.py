# verdict: wrong-answer
# Joins whole lists in the order of their first values, though their values may interleave.
class Solution:
    def mergeKLists(self, lists):
        tail = dummy = ListNode()
        for head in sorted(filter(None, lists), key=lambda head: head.val):
            tail.next = head
            while tail.next:
                tail = tail.next
        return dummy.next
