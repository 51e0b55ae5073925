# verdict: wrong-answer
# Swaps the first and the last node of each group, which reverses no more than three.
class Solution:
    def reverseKGroup(self, head, k):
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for at in range(0, len(nodes) - k + 1, k):
            nodes[at], nodes[at + k - 1] = nodes[at + k - 1], nodes[at]
        for node, following in zip(nodes, nodes[1:] + [None]):
            node.next = following
        return nodes[0]
