# A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
# comes from the counts one and two digits back.
class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1  # the empty prefix has one split
        previous = 0
        for digit in map(int, s):
            ways = one_back if digit != 0 else 0
            if 10 <= previous * 10 + digit <= 26:
                ways += two_back
            two_back, one_back, previous = one_back, ways, digit
        return one_back
