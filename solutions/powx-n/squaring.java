// Squaring the base halves the exponent. An odd exponent first moves one
// factor into the result.
class Solution {
    public double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        double result = 1;
        // Widened first, since -Integer.MIN_VALUE does not fit in an int.
        for (long exponent = Math.abs((long) n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= base;
            base *= base;
        }
        return result;
    }
}
