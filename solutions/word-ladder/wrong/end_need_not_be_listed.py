# verdict: wrong-answer
# Stops on spelling endWord, before asking whether it is in the list.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, queue = set(wordList), [(beginWord, 1)]
        for word, length in queue:
            for at, letter in product(range(len(word)), string.ascii_lowercase):
                changed = word[:at] + letter + word[at + 1 :]
                if changed == endWord:
                    return length + 1
                if changed in unseen:
                    unseen.remove(changed)
                    queue.append((changed, length + 1))
        return 0
