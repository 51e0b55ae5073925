# Stretch a piece until it holds the last copy of each of its letters.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        at = 0
        while at < len(s):
            start = end = at
            while at <= end:
                end = max(end, s.rindex(s[at]))
                at += 1
            lengths.append(at - start)
        return lengths
