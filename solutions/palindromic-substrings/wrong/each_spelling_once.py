# verdict: wrong-answer
# Counts each spelling once, though the same palindrome in another place counts again.
class Solution:
    def countSubstrings(self, s):
        found = set()
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    found.add(s[left : right + 1])
                    left, right = left - 1, right + 1
        return len(found)
