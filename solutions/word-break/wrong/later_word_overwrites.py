# verdict: wrong-answer
# Lets a word that leads nowhere undo the success of an earlier one.
class Solution:
    def wordBreak(self, s, wordDict):
        can_finish = [False] * len(s) + [True]
        for start in reversed(range(len(s))):
            for word in wordDict:
                if s.startswith(word, start):
                    can_finish[start] = can_finish[start + len(word)]
        return can_finish[0]
