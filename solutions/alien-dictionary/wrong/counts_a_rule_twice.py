# verdict: wrong-answer
# Stores a repeated rule once but counts it twice, so its letter never becomes ready.
class Solution:
    def alienOrder(self, words):
        waits_for = {letter: 0 for word in words for letter in word}
        later = defaultdict(set)
        for first, second in zip(words, words[1:]):
            for early, late in zip(first, second):
                if early != late:
                    later[early].add(late)
                    waits_for[late] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""
        order = [letter for letter in waits_for if not waits_for[letter]]
        for written in order:
            for letter in later[written]:
                waits_for[letter] -= 1
                if not waits_for[letter]:
                    order.append(letter)
        return "".join(order) if len(order) == len(waits_for) else ""
