// verdict: runtime-error
// Negates n in 32 bits, which overflows for the least int.
class Solution {
public:
    double myPow(double x, int n) {
        if (n < 0) {
            x = 1 / x;
            n = -n;
        }
        double result = 1;
        for (; n != 0; n /= 2) {
            if (n % 2 != 0) result *= x;
            x *= x;
        }
        return result;
    }
};
