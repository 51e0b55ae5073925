class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        if not head:
            return None

        clone_of = {}
        cur = head
        while cur:
            clone_of[cur] = Node(cur.val)
            cur = cur.next

        cur = head
        while cur:
            twin = clone_of[cur]
            if cur.next:
                twin.next = clone_of[cur.next]
            if cur.random:
                twin.random = cur.random
            cur = cur.next

        return clone_of[head]
