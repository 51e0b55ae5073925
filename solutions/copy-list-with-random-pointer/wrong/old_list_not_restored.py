# verdict: wrong-answer
# Takes the copies out of the interleaved list, and leaves the old nodes pointing at them.
class Solution:
    def copyRandomList(self, head):
        old = head
        while old:
            old.next = Node(old.val, old.next)
            old = old.next.next
        old = head
        while old:
            old.next.random = old.random and old.random.next
            old = old.next.next
        copy = head and head.next
        while copy and copy.next:
            copy.next = copy.next.next
            copy = copy.next
        return head and head.next
