# verdict: runtime-error
# Checks only the first of the fast pointer's two steps.
class Solution:
    def hasCycle(self, head):
        slow = fast = head
        while fast:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
