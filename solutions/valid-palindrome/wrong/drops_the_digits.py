# verdict: wrong-answer
# Keeps only the letters, though digits count too.
class Solution:
    def isPalindrome(self, s):
        kept = [c for c in s.lower() if c.isalpha()]
        return kept == kept[::-1]
