# verdict: wrong-answer
# Fills the table from the first row, and so reads each inside before it is known.
class Solution:
    def countSubstrings(self, s):
        is_palindrome = [[False] * len(s) for _ in s]
        for left in range(len(s)):
            for right in range(left, len(s)):
                inside = right - left <= 2 or is_palindrome[left + 1][right - 1]
                is_palindrome[left][right] = inside and s[left] == s[right]
        return sum(map(sum, is_palindrome))
