# verdict: wrong-answer
# Fills the palindrome table from the top, so it reads rows that are not ready.
class Solution:
    def partition(self, s):
        n = len(s)
        table = [[False] * n for _ in range(n)]
        for i in range(n):
            for j in range(i, n):
                table[i][j] = s[i] == s[j] and (j - i < 3 or table[i + 1][j - 1])
        found = []

        def cut(start, pieces):
            if start == n:
                found.append(pieces)
                return
            for last in range(start, n):
                if table[start][last]:
                    cut(last + 1, pieces + [s[start : last + 1]])

        cut(0, [])
        return found
