# verdict: wrong-answer
# Reverses the first k nodes, and leaves the later groups as they are.
class Solution:
    def reverseKGroup(self, head, k):
        done, node = None, head
        for _ in range(k):
            node.next, done, node = done, node, node.next
        head.next = node
        return done
