# verdict: wrong-answer
# Takes a value that comes again for a cycle, though two nodes may hold the same one.
class Solution:
    def hasCycle(self, head):
        seen = set()
        while head:
            if head.val in seen:
                return True
            seen.add(head.val)
            head = head.next
        return False
