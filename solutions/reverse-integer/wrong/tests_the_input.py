# verdict: wrong-answer
# Tests whether x fits 32 bits, which it always does, and not whether the result does.
class Solution:
    def reverse(self, x):
        if not -(2**31) <= x < 2**31:
            return 0
        mirrored = int(str(abs(x))[::-1])
        return -mirrored if x < 0 else mirrored
