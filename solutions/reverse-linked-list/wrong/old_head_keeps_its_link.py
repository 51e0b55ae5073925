# verdict: wrong-answer
# Starts at the second node, so the old head still points to it and the list has a cycle.
class Solution:
    def reverseList(self, head):
        if not head:
            return None
        done, node = head, head.next
        while node:
            node.next, done, node = done, node, node.next
        return done
