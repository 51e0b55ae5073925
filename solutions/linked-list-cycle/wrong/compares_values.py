# verdict: wrong-answer
# Takes two nodes with equal values for one node.
class Solution:
    def hasCycle(self, head):
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if fast and slow.val == fast.val:
                return True
        return False
