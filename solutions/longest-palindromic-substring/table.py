# A stretch is a palindrome if its ends match and its inside is one. The table
# is filled from the right, so that the inside is known first.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        is_palindrome = [[False] * len(s) for _ in s]
        start, length = 0, 0
        for left in reversed(range(len(s))):
            for right in range(left, len(s)):
                if s[left] != s[right]:
                    continue
                if right - left <= 2 or is_palindrome[left + 1][right - 1]:
                    is_palindrome[left][right] = True
                    if right - left + 1 > length:
                        start, length = left, right - left + 1
        return s[start : start + length]
