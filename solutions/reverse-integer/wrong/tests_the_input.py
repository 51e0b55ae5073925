# verdict: wrong-answer
# Never tests whether the reversed number fits 32 bits, though it may not when x does.
class Solution:
    def reverse(self, x):
        if not -(2**31) <= x < 2**31:
            return 0
        mirrored = int(str(abs(x))[::-1])
        return -mirrored if x < 0 else mirrored
