# verdict: wrong-answer
# Draws a rule from every place where two words differ, though only the first one orders them.
class Solution:
    def alienOrder(self, words):
        earlier = {letter: set() for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            if first != second and first.startswith(second):
                return ""
            for early, late in zip(first, second):
                if early != late:
                    earlier[late].add(early)
        order = []
        while ready := [it for it in earlier if it not in order and earlier[it] <= set(order)]:
            order += ready
        return "".join(order) if len(order) == len(earlier) else ""
