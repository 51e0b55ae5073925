# verdict: wrong-answer
# Doubles the ways for each pair of digits that is a code, though two pairs that overlap cannot both
# be taken.
class Solution:
    def numDecodings(self, s):
        if s[0] == "0" or any(b == "0" and a not in "12" for a, b in zip(s, s[1:])):
            return 0
        s = s.replace("10", "-").replace("20", "-")
        return 2 ** sum("11" <= a + b <= "26" and b != "-" for a, b in zip(s, s[1:]))
