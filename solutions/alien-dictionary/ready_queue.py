# Neighbouring words give one rule, at their first difference. Then write the
# letters that no rule holds back. Those on a cycle are never written.
class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for = {letter: 0 for word in words for letter in word}
        later: dict[str, set[str]] = {letter: set() for letter in waits_for}
        for at in range(1, len(words)):
            first, second = words[at - 1], words[at]
            for early, late in zip(first, second):
                if early != late:
                    if late not in later[early]:
                        later[early].add(late)
                        waits_for[late] += 1
                    break
            else:  # one word begins with the other
                if len(first) > len(second):
                    return ""

        order = [letter for letter, count in waits_for.items() if count == 0]
        for written in order:  # grows as it is read, and so is the queue
            for letter in later[written]:
                waits_for[letter] -= 1
                if waits_for[letter] == 0:
                    order.append(letter)
        return "".join(order) if len(order) == len(waits_for) else ""
