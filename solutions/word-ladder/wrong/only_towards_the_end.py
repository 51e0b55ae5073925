# verdict: wrong-answer
# Changes a letter only to the one that endWord has there, though a ladder may need a detour.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, queue = set(wordList) - {beginWord}, [(beginWord, 1)]
        for word, length in queue:
            if word == endWord:
                return length
            for at, letter in enumerate(endWord):
                changed = word[:at] + letter + word[at + 1 :]
                if changed in unseen:
                    unseen.remove(changed)
                    queue.append((changed, length + 1))
        return 0
