# verdict: wrong-answer
# Counts every matching pair around a centre, even outside a pair that differs.
class Solution:
    def countSubstrings(self, s):
        count = 0
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s):
                    count += s[left] == s[right]
                    left, right = left - 1, right + 1
        return count
