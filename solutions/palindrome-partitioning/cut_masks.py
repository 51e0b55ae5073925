# A partition is a yes or a no for each gap, so the masks of n - 1 bits cover
# them all. Bit i says to cut after letter i.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        last = 1 << (len(s) - 1)
        found: list[list[str]] = []
        for mask in range(last):
            cuts = mask | last  # the last letter always ends a piece
            pieces: list[str] = []
            start = 0
            while cuts:
                bit = cuts & -cuts  # the leftmost cut still to make
                end = bit.bit_length()
                piece = s[start:end]
                if piece != piece[::-1]:
                    break
                pieces.append(piece)
                start = end
                cuts ^= bit
            else:
                found.append(pieces)
        return found
