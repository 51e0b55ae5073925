# Tries every stretch. A palindrome is one that equals its own reverse.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        longest = ""
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                stretch = s[start:end]
                backwards = "".join(reversed(stretch))
                if stretch == backwards and len(stretch) > len(longest):
                    longest = stretch
        return longest
