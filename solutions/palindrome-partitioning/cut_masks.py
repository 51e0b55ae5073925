# A partition is a yes or a no for each gap, so the masks of n - 1 bits cover
# them all. Bit i says to cut after letter i.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        n = len(s)
        found: list[list[str]] = []
        for mask in range(1 << (n - 1)):
            pieces: list[str] = []
            start = 0
            for end in range(1, n + 1):
                if end == n or mask >> (end - 1) & 1:
                    piece = s[start:end]
                    if piece != piece[::-1]:
                        break
                    pieces.append(piece)
                    start = end
            else:
                found.append(pieces)
        return found
