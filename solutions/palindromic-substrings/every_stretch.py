# Tries every stretch. A palindrome is one that equals its own reverse.
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                stretch = s[start:end]
                backwards = "".join(reversed(stretch))
                if stretch == backwards:
                    count += 1
        return count
