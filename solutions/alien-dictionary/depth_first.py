# Neighbouring words give one rule, at their first difference. A letter is
# written once all those that must precede it have been.
class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, set[str]]
        earlier = {letter: set() for word in words for letter in word}
        for at in range(1, len(words)):
            first, second = words[at - 1], words[at]
            for early, late in zip(first, second):
                if early != late:
                    earlier[late].add(early)
                    break
            else:  # one word begins with the other
                if len(first) > len(second):
                    return ""

        is_placed: dict[str, bool] = {}  # false while the letter is on the path
        order = []

        def place(letter: str) -> bool:
            if letter not in is_placed:
                is_placed[letter] = False
                is_placed[letter] = all(map(place, earlier[letter]))
                order.append(letter)
            return is_placed[letter]

        return "".join(order) if all(map(place, earlier)) else ""
