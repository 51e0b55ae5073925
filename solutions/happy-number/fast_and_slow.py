# The steps always end in a cycle, where a fast walker catches a slow one.
# If n is happy, that cycle is just 1.
class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, step(n)
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1


def step(number: int) -> int:
    total = 0
    while number > 0:
        number, digit = divmod(number, 10)
        total += digit * digit
    return total
