# verdict: wrong-answer
# Wants a node after the group, so a group that ends the list is taken to be short.
class Solution:
    def reverseKGroup(self, head, k):
        after = head
        for _ in range(k):
            after = after.next
            if not after:
                return head
        done = self.reverseKGroup(after, k)
        for _ in range(k):
            head.next, done, head = done, head, head.next
        return done
