# verdict: wrong-answer
# Tests for the end of s first, and so loses each way that keeps its last letter.
class Solution:
    def numDistinct(self, s, t):
        @cache
        def ways(read, spelt):
            if read == len(s):
                return 0
            if spelt == len(t):
                return 1
            kept = ways(read + 1, spelt + 1) if s[read] == t[spelt] else 0
            return kept + ways(read + 1, spelt)

        return ways(0, 0)
