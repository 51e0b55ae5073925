# distance[i][j] is the fewest edits from the first i letters of word1 to the
# first j of word2. The last edit leads there from one of three neighbours.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        distance = [[length] + [0] * n for length in range(m + 1)]
        distance[0] = list(range(n + 1))
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if word1[i - 1] == word2[j - 1]:
                    distance[i][j] = distance[i - 1][j - 1]
                else:
                    replace = distance[i - 1][j - 1]
                    delete = distance[i - 1][j]
                    insert = distance[i][j - 1]
                    distance[i][j] = 1 + min(replace, delete, insert)
        return distance[m][n]
