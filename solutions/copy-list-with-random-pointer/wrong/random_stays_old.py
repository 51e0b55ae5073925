# verdict: wrong-answer
# Copies each `random` as it is, so it leads into the old list.
class Solution:
    def copyRandomList(self, head):
        return head and Node(head.val, self.copyRandomList(head.next), head.random)
