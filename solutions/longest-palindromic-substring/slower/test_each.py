# Each stretch is tested afresh, from its ends inwards.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        def is_palindrome(left: int, right: int) -> bool:
            while left < right and s[left] == s[right]:
                left, right = left + 1, right - 1
            return left >= right

        for length in range(len(s), 1, -1):
            for start in range(len(s) - length + 1):
                if is_palindrome(start, start + length - 1):
                    return s[start : start + length]
        return s[0]
