# verdict: wrong-answer
# Grows palindromes from each letter and never from the gap between two, and so misses those of even
# length.
class Solution:
    def countSubstrings(self, s):
        count = 0
        for centre in range(len(s)):
            left = right = centre
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count, left, right = count + 1, left - 1, right + 1
        return count
