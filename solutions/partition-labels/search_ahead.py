# Stretch a piece until it holds the last copy of each of its letters.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        at = 0
        while at < len(s):
            start = end = at
            while at <= end:
                last = len(s) - 1
                while s[last] != s[at]:
                    last -= 1
                end = max(end, last)
                at += 1
            lengths.append(at - start)
        return lengths
