# verdict: wrong-answer
# Always keeps the window's first letter, though another may be commoner.
class Solution:
    def characterReplacement(self, s, k):
        counts, left, longest = defaultdict(int), 0, 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left + 1 - counts[s[left]] > k:
                counts[s[left]] -= 1
                left += 1
            longest = max(longest, right - left + 1)
        return longest
