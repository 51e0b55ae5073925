# verdict: wrong-answer
# Merges in pairs, and loses the last list of a round that has an odd number.
class Solution:
    def mergeKLists(self, lists):
        def merge(a, b):
            tail = dummy = ListNode()
            while a and b:
                if b.val < a.val:
                    a, b = b, a
                tail.next, tail, a = a, a, a.next
            tail.next = a or b
            return dummy.next

        while len(lists) > 1:
            lists = [merge(a, b) for a, b in zip(lists[::2], lists[1::2])]
        return lists[0] if lists else None
