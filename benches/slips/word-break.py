class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        n = len(s)
        ok = [False] * (n + 1)
        ok[n] = True

        for i in range(n - 1, -1, -1):
            for w in wordDict:
                if s.startswith(w, i):
                    ok[i] = ok[i + len(w)]

        return ok[0]
