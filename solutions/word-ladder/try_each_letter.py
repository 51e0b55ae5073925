# A word has only 25 changes for each of its places, however long the list is.
# Make them all, and keep those that are listed.
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        level, length = [beginWord], 1
        while level:
            next_level = []
            for word in level:
                if word == endWord:
                    return length
                for at in range(len(word)):
                    before, after = word[:at], word[at + 1 :]
                    for letter in ascii_lowercase:
                        changed = before + letter + after
                        if changed in unseen:
                            unseen.remove(changed)
                            next_level.append(changed)
            level = next_level
            length += 1
        return 0
