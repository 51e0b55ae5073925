# Each slice copies all that lies between the two ends.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        rest = "".join(filter(str.isalnum, s.lower()))
        while rest and rest[0] == rest[-1]:
            rest = rest[1:-1]
        return not rest
