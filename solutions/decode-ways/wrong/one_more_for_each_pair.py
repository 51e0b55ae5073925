# verdict: wrong-answer
# Adds one way for each pair of digits that is a code, though choices in different places multiply.
class Solution:
    def numDecodings(self, s):
        if s[0] == "0" or any(b == "0" and a not in "12" for a, b in zip(s, s[1:])):
            return 0
        s = s.replace("10", "-").replace("20", "-")
        return 1 + sum("11" <= a + b <= "26" and b != "-" for a, b in zip(s, s[1:]))
