# Two words are neighbours if they look the same with one letter hidden. Group
# them by those patterns, and search breadth first through the groups.
from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:at] + "*" + word[at + 1 :] for at in range(len(word))]

        groups: defaultdict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                groups[pattern].append(word)

        seen, level, length = {beginWord}, [beginWord], 1
        while level:
            next_level = []
            for word in level:
                if word == endWord:
                    return length
                for pattern in patterns(word):
                    for other in groups.pop(pattern, []):  # needed only once
                        if other not in seen:
                            seen.add(other)
                            next_level.append(other)
            level = next_level
            length += 1
        return 0
