# verdict: wrong-answer
# Uses a dummy node, but returns `head`, which may be the node that was removed.
class Solution:
    def removeNthFromEnd(self, head, n):
        lead, trail = head, ListNode(0, head)
        for _ in range(n):
            lead = lead.next
        while lead:
            lead, trail = lead.next, trail.next
        trail.next = trail.next.next
        return head
