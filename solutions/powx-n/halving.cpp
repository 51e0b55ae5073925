// A power is the square of the power for half the exponent, with one more
// factor if the exponent is odd.
class Solution {
public:
    double myPow(double x, int n) {
        return power(x, n);
    }

private:
    // In 64 bits, since -INT_MIN does not fit in an int.
    double power(double x, long long n) {
        if (n < 0) return power(1 / x, -n);
        if (n == 0) return 1;
        double half = power(x, n / 2);
        return n % 2 == 1 ? half * half * x : half * half;
    }
};
