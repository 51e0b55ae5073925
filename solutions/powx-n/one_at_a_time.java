// A power is a repeated product. A negative one is the same power of 1 / x.
class Solution {
    public double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        double result = 1;
        // In 64 bits, since the lowest int has no positive counterpart.
        for (long left = Math.abs((long) n); left > 0; left--) result *= base;
        return result;
    }
}
