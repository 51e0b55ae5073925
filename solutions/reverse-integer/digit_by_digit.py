# Move the last digit of x to the end of the result, and test before each
# multiplication. A tenth digit is the first of x, so 1 or 2, and cannot be
# what takes the result over the limit.
class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 - 1
        # Python's % and // round down, so work without the sign.
        rest, mirrored = abs(x), 0
        while rest != 0:
            if mirrored > limit // 10:
                return 0
            rest, digit = divmod(rest, 10)
            mirrored = mirrored * 10 + digit
        return -mirrored if x < 0 else mirrored
