# verdict: wrong-answer
# Stops when one list runs out, and never links what is left of the other.
class Solution:
    def mergeTwoLists(self, list1, list2):
        tail = dummy = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next, list1 = list1, list1.next
            else:
                tail.next, list2 = list2, list2.next
            tail = tail.next
        return dummy.next
