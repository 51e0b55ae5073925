# verdict: wrong-answer
# Counts the letters in which the two ends differ, though every word on the way must be in the list.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        if endWord not in wordList:
            return 0
        return 1 + sum(a != b for a, b in zip(beginWord, endWord))
