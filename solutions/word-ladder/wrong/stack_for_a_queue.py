# verdict: wrong-answer
# Follows one ladder as deep as it goes, and so finds some ladder, but not the shortest.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, queue = set(wordList) - {beginWord}, [(beginWord, 1)]
        while queue:
            word, length = queue.pop()
            if word == endWord:
                return length
            for at, letter in product(range(len(word)), string.ascii_lowercase):
                changed = word[:at] + letter + word[at + 1 :]
                if changed in unseen:
                    unseen.remove(changed)
                    queue.append((changed, length + 1))
        return 0
