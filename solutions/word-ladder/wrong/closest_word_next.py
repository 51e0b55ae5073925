# verdict: wrong-answer
# Always steps to the word that is most like endWord and never goes back, though that may be a dead
# end or a detour.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        def distance(one, other):
            return sum(a != b for a, b in zip(one, other))

        unseen = {word: at for at, word in enumerate(wordList) if word != beginWord}
        word, length = beginWord, 1
        while word != endWord:
            changes = product(range(len(word)), string.ascii_lowercase)
            near = unseen.keys() & {word[:at] + letter + word[at + 1 :] for at, letter in changes}
            if not near:
                return 0
            word, length = min(near, key=lambda it: (distance(it, endWord), unseen[it])), length + 1
            del unseen[word]
        return length
