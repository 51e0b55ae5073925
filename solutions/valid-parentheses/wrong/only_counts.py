# verdict: wrong-answer
# Checks that each kind opens as often as it closes, but not in what order.
class Solution:
    def isValid(self, s):
        return all(s.count(opening) == s.count(closing) for opening, closing in ("()", "[]", "{}"))
