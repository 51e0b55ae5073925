# verdict: wrong-answer
# Moves the left edge without lowering the count of the letter that leaves.
class Solution:
    def characterReplacement(self, s, k):
        counts, left, highest = defaultdict(int), 0, 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            highest = max(highest, counts[letter])
            if right - left + 1 - highest > k:
                left += 1
        return len(s) - left
