# Each `in` scans the list of words.
from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        length, queue = {beginWord: 1}, deque([beginWord])
        while queue and endWord not in length:
            word = queue.popleft()
            for at in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:at] + letter + word[at + 1 :]
                    if changed not in length and changed in wordList:
                        length[changed] = length[word] + 1
                        queue.append(changed)
        return length.get(endWord, 0)
