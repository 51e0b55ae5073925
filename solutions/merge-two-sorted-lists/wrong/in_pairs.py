# verdict: wrong-answer
# Takes one node from each list at a time, though several in a row may have to come from the same
# list.
class Solution:
    def mergeTwoLists(self, list1, list2):
        tail = dummy = ListNode()
        while list1 and list2:
            low, high = (list1, list2) if list1.val <= list2.val else (list2, list1)
            list1, list2 = list1.next, list2.next
            tail.next, low.next, tail = low, high, high
        tail.next = list1 or list2
        return dummy.next
