# verdict: wrong-answer
# Loops while there is a next node, so the last one is never turned.
class Solution:
    def reverseList(self, head):
        done = None
        while head and head.next:
            head.next, done, head = done, head, head.next
        return done
