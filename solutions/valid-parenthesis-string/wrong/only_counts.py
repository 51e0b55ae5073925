# verdict: wrong-answer
# Checks that there are enough stars, but not where the brackets stand.
class Solution:
    def checkValidString(self, s):
        return abs(s.count("(") - s.count(")")) <= s.count("*")
