// A power is the square of the power for half the exponent, with one more
// factor if the exponent is odd.
class Solution {
    public double myPow(double x, int n) {
        return power(x, n);
    }

    // In 64 bits, since the lowest int has no positive counterpart.
    private double power(double x, long n) {
        if (n < 0) return power(1 / x, -n);
        if (n == 0) return 1;
        double half = power(x, n / 2);
        return n % 2 == 1 ? half * half * x : half * half;
    }
}
