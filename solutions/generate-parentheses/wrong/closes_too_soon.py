# verdict: wrong-answer
# Uses n of each kind, but lets a ")" come when no pair is open.
class Solution:
    def generateParenthesis(self, n):
        found = []

        def grow(opened, closed, text):
            if len(text) == 2 * n:
                found.append(text)
                return
            if opened < n:
                grow(opened + 1, closed, text + "(")
            if closed < n:
                grow(opened, closed + 1, text + ")")

        grow(0, 0, "")
        return found
