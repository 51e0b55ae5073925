# verdict: wrong-answer
# Only wraps a shorter string or puts "()" beside it, which misses "(())(())".
class Solution:
    def generateParenthesis(self, n):
        found = {""}
        for _ in range(n):
            found = {
                longer
                for text in found
                for longer in ("(" + text + ")", "()" + text, text + "()")
            }
        return sorted(found)
