# A piece must reach the last copy of each of its letters. Cut as soon as the
# walk has caught up with the farthest of those.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: at for at, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for at, letter in enumerate(s):
            end = max(end, last[letter])
            if at == end:
                lengths.append(end - start + 1)
                start = end + 1
        return lengths
