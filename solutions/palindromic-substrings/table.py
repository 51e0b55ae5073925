# A stretch is a palindrome if its ends match and its inside is one. The table
# is filled from the right, so that the inside is known first.
class Solution:
    def countSubstrings(self, s: str) -> int:
        is_palindrome = [[False] * len(s) for _ in s]
        for left in reversed(range(len(s))):
            for right in range(left, len(s)):
                inside = right - left <= 2 or is_palindrome[left + 1][right - 1]
                is_palindrome[left][right] = inside and s[left] == s[right]
        return sum(sum(row) for row in is_palindrome)
