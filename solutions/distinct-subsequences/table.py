# ways[read][spelt] counts the ways to spell the first `spelt` letters of t with
# the first `read` of s. The last of those is crossed out, or kept if it matches.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [[1] + [0] * len(t) for _ in range(len(s) + 1)]
        for read in range(1, len(s) + 1):
            for spelt in range(1, len(t) + 1):
                ways[read][spelt] = ways[read - 1][spelt]
                if s[read - 1] == t[spelt - 1]:
                    ways[read][spelt] += ways[read - 1][spelt - 1]
        return ways[-1][-1]
