# verdict: runtime-error
# When two values are equal, the heap goes on to compare the nodes, which have no order.
class Solution:
    def mergeKLists(self, lists):
        heads = [(head.val, head) for head in lists if head]
        heapify(heads)
        tail = dummy = ListNode()
        while heads:
            tail.next = heappop(heads)[1]
            tail = tail.next
            if tail.next:
                heappush(heads, (tail.next.val, tail.next))
        return dummy.next
