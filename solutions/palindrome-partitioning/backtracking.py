# The first piece is any prefix that is a palindrome. Cut each one off in
# turn, and do the same with what is left.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        pieces: list[str] = []
        found: list[list[str]] = []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
