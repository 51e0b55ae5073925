# verdict: runtime-error
# Starts both pointers on the head, so the lead is null when the head is the one to remove.
class Solution:
    def removeNthFromEnd(self, head, n):
        lead = trail = head
        for _ in range(n):
            lead = lead.next
        while lead.next:
            lead, trail = lead.next, trail.next
        trail.next = trail.next.next
        return head
