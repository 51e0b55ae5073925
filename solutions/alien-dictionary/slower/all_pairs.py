# Every two words are compared, though neighbours say all that there is to know.
class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, set[str]] = {letter: set() for word in words for letter in word}
        for at, first in enumerate(words):
            for second in words[at + 1 :]:
                for early, late in zip(first, second):
                    if early != late:
                        earlier[late].add(early)
                        break
                else:
                    if len(first) > len(second):
                        return ""
        order = ""
        while earlier:
            ready = [letter for letter in earlier if earlier[letter] <= set(order)]
            if not ready:
                return ""
            order += ready[0]
            del earlier[ready[0]]
        return order
