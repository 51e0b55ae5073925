# verdict: wrong-answer
# Finds the copy of a node by its value, which other nodes may share.
class Solution:
    def copyRandomList(self, head):
        by_value, dummy = {}, Node(0)
        old, new = head, dummy
        while old:
            new.next = by_value[old.val] = Node(old.val)
            old, new = old.next, new.next
        old, new = head, dummy.next
        while old:
            new.random = old.random and by_value[old.random.val]
            old, new = old.next, new.next
        return dummy.next
