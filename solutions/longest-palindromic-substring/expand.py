# Every palindrome grows from its centre, which is a character or the gap after
# one. Grow each as far as it goes, and keep the longest.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        start, length = 0, 0
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                # Both pointers have gone one place too far.
                if right - left - 1 > length:
                    start, length = left + 1, right - left - 1
        return s[start : start + length]
