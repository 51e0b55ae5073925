# verdict: wrong-answer
# Weaves in the second half as it stands, though it must come in from its far end.
class Solution:
    def reorderList(self, head):
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        half = (len(nodes) + 1) // 2
        nodes[::2], nodes[1::2] = nodes[:half], nodes[half:]
        for node, following in zip(nodes, nodes[1:] + [None]):
            node.next = following
