// Squaring the base halves the exponent. An odd exponent first moves one
// factor into the result.
class Solution {
public:
    double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        double result = 1;
        // In 64 bits, since -INT_MIN does not fit in an int.
        for (long long exponent = llabs(n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= base;
            base *= base;
        }
        return result;
    }
};
