# `pop(0)` moves all the nodes that are left.
class Solution:
    def reorderList(self, head: ListNode) -> None:
        nodes = [head]
        while nodes[-1].next:
            nodes.append(nodes[-1].next)
        tail = ListNode()
        while nodes:
            tail.next = tail = nodes.pop(0)
            if nodes:
                tail.next = tail = nodes.pop()
        tail.next = None
