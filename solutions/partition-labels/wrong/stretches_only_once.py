# verdict: wrong-answer
# Stretches the piece for the letters at first inside it, but not for those it gains.
class Solution:
    def partitionLabels(self, s):
        lengths, start = [], 0
        while start < len(s):
            end = s.rindex(s[start])
            end = max(s.rindex(letter) for letter in s[start : end + 1])
            lengths.append(end - start + 1)
            start = end + 1
        return lengths
