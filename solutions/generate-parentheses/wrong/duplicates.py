# verdict: wrong-answer
# Inserts "()" at every position, and so makes the same string several times.
class Solution:
    def generateParenthesis(self, n):
        if n == 1:
            return ["()"]
        return [
            text[:at] + "()" + text[at:]
            for text in set(self.generateParenthesis(n - 1))
            for at in range(len(text) + 1)
        ]
