# verdict: wrong-answer
# Finds no rule in a word that stands before its own prefix, and lets it pass.
class Solution:
    def alienOrder(self, words):
        earlier = {letter: set() for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for early, late in zip(first, second):
                if early != late:
                    earlier[late].add(early)
                    break
        order = []
        while ready := [it for it in earlier if it not in order and earlier[it] <= set(order)]:
            order += ready
        return "".join(order) if len(order) == len(earlier) else ""
