# verdict: wrong-answer
# Reverses a short last group too, though it must keep its order.
class Solution:
    def reverseKGroup(self, head, k):
        if not head:
            return None
        done, node = None, head
        for _ in range(k):
            if node:
                node.next, done, node = done, node, node.next
        head.next = self.reverseKGroup(node, k)
        return done
