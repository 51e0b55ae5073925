# verdict: wrong-answer
# The node that ends up last keeps its old link, which leads back into the list.
class Solution:
    def reorderList(self, head):
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        low, high = 0, len(nodes) - 1
        while low < high:
            nodes[low].next = nodes[high]
            low += 1
            if low < high:
                nodes[high].next = nodes[low]
                high -= 1
