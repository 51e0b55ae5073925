# A list cannot be walked backwards, but a deque of its nodes can be emptied
# from both ends.
from collections import deque


class Solution:
    def reorderList(self, head: ListNode) -> None:
        waiting: deque[ListNode] = deque()
        node = head.next
        while node:
            waiting.append(node)
            node = node.next

        tail, from_back = head, True
        while waiting:
            tail.next = waiting.pop() if from_back else waiting.popleft()
            tail, from_back = tail.next, not from_back
        tail.next = None
