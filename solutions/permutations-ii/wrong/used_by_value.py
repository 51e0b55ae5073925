# verdict: wrong-answer
# Asks whether a value is in the list already, so a second copy never fits.
class Solution:
    def permuteUnique(self, nums):
        order, found = [], []

        def arrange():
            if len(order) == len(nums):
                found.append(order[:])
                return
            for num in nums:
                if num not in order:
                    order.append(num)
                    arrange()
                    order.pop()

        arrange()
        return found
