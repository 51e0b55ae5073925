# verdict: wrong-answer
# Cuts off the longest word that fits, and never goes back.
class Solution:
    def wordBreak(self, s, wordDict):
        while s:
            fitting = [word for word in wordDict if s.startswith(word)]
            if not fitting:
                return False
            s = s[max(map(len, fitting)) :]
        return True
