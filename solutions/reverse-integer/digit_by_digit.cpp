// Move the last digit of x to the end of the result, and test before each
// multiplication. A tenth digit is the first of x, so 1 or 2, and cannot be
// what takes the result over the limit.
class Solution {
public:
    int reverse(int x) {
        int mirrored = 0;
        while (x != 0) {
            if (mirrored > INT_MAX / 10 || mirrored < INT_MIN / 10) return 0;
            mirrored = mirrored * 10 + x % 10;  // the digit has the sign of x
            x /= 10;
        }
        return mirrored;
    }
};
