# verdict: wrong-answer
# Lets a 0 stand alone like any other digit, though it is only ever the end of 10 or 20.
class Solution:
    def numDecodings(self, s):
        before, ways = 1, int(s[0] != "0")
        for a, b in zip(s, s[1:]):
            before, ways = ways, ways + (before if "10" <= a + b <= "26" else 0)
        return ways if s[0] != "0" else 0
