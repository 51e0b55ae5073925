# verdict: wrong-answer
# Gives up at a prefix that is no palindrome, though a longer one may be.
class Solution:
    def partition(self, s):
        found = []

        def cut(start, pieces):
            if start == len(s):
                found.append(pieces)
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece != piece[::-1]:
                    break
                cut(end, pieces + [piece])

        cut(0, [])
        return found
