# verdict: wrong-answer
# Takes one node from every list in each round, though one list's second value may be below
# another's first.
class Solution:
    def mergeKLists(self, lists):
        tail = dummy = ListNode()
        while heads := [head for head in lists if head]:
            lists = [head.next for head in heads]
            for node in sorted(heads, key=lambda head: head.val):
                tail.next = node
                tail = node
        return dummy.next
