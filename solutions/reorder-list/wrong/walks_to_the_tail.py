# verdict: time-limit
# Walks the whole list for each node that it moves, which takes O(n²).
class Solution:
    def reorderList(self, head):
        while head.next and head.next.next:
            before_last = head
            while before_last.next.next:
                before_last = before_last.next
            last, before_last.next = before_last.next, None
            last.next, head.next = head.next, last
            head = last.next
