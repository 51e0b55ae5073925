# verdict: wrong-answer
# Balances each kind on its own, and so accepts pairs that cross.
class Solution:
    def isValid(self, s):
        for opening, closing in ("()", "[]", "{}"):
            depth = 0
            for bracket in s:
                depth += (bracket == opening) - (bracket == closing)
                if depth < 0:
                    return False
            if depth:
                return False
        return True
