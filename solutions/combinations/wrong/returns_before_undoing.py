# verdict: wrong-answer
# Returns inside the loop, which skips the undo and the other last numbers.
class Solution:
    def combine(self, n, k):
        chosen, found = [], []

        def pick(start):
            for num in range(start, n + 1):
                chosen.append(num)
                if len(chosen) == k:
                    found.append(chosen[:])
                    return
                pick(num + 1)
                chosen.pop()

        pick(1)
        return found
