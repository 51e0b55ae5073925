# verdict: wrong-answer
# Takes the number back, but leaves it marked as used.
class Solution:
    def permute(self, nums):
        used = [False] * len(nums)
        order, found = [], []

        def arrange():
            if len(order) == len(nums):
                found.append(order[:])
                return
            for i, num in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    order.append(num)
                    arrange()
                    order.pop()

        arrange()
        return found
