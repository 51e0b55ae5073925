# verdict: wrong-answer
# Reads the lists with the highest digit first, though the units come first.
class Solution:
    def addTwoNumbers(self, l1, l2):
        def number(node):
            value = 0
            while node:
                value, node = value * 10 + node.val, node.next
            return value

        head = None
        for digit in reversed(str(number(l1) + number(l2))):
            head = ListNode(int(digit), head)
        return head
