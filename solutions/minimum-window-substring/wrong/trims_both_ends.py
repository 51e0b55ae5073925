# verdict: wrong-answer
# Trims the whole string from the left and then from the right, though the shortest window may lie
# in what was trimmed.
class Solution:
    def minWindow(self, s, t):
        spare = Counter(s)
        spare.subtract(t)
        if min(spare.values()) < 0:
            return ""
        left, right = 0, len(s) - 1
        while spare[s[left]]:
            spare[s[left]] -= 1
            left += 1
        while spare[s[right]]:
            spare[s[right]] -= 1
            right -= 1
        return s[left : right + 1]
