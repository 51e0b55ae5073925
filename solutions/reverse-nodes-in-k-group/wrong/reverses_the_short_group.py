# verdict: wrong-answer
# Does not look ahead, so a short last group is reversed too.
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
