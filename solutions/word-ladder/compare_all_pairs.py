# Words are nodes, and two that differ in one place share an edge. Find the
# edges by comparing every pair, and then search breadth first.
from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def differences(word: str, other: str) -> int:
            return sum(a != b for a, b in zip(word, other))

        neighbours = {
            word: [other for other in wordList if differences(word, other) == 1]
            for word in [beginWord, *wordList]
        }
        length, queue = {beginWord: 1}, deque([beginWord])
        while queue:
            word = queue.popleft()
            for other in neighbours[word]:
                if other not in length:
                    length[other] = length[word] + 1
                    queue.append(other)
        return length.get(endWord, 0)
