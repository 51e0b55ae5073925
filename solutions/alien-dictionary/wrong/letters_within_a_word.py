# verdict: wrong-answer
# Takes the letters within each word to be in order, though only the order of the words says
# anything.
class Solution:
    def alienOrder(self, words):
        earlier = {letter: set() for word in words for letter in word}
        for word in words:
            for early, late in zip(word, word[1:]):
                if early != late:
                    earlier[late].add(early)
        order = []
        while ready := [it for it in earlier if it not in order and earlier[it] <= set(order)]:
            order += ready
        return "".join(order) if len(order) == len(earlier) else ""
