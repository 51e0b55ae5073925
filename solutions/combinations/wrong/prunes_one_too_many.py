# verdict: wrong-answer
# Ends the loop one short, so no combination ever holds n.
class Solution:
    def combine(self, n, k):
        chosen, found = [], []

        def pick(start, needed):
            if needed == 0:
                found.append(chosen[:])
                return
            for num in range(start, n - needed + 1):
                chosen.append(num)
                pick(num + 1, needed - 1)
                chosen.pop()

        pick(1, k)
        return found
