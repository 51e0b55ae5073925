// The numbers stay small, so one must repeat. If n is happy that is 1, which
// leads to itself.
class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (!seen.count(n)) {
            seen.insert(n);
            n = step(n);
        }
        return n == 1;
    }

private:
    static int step(int number) {
        int total = 0;
        for (; number > 0; number /= 10) {
            int digit = number % 10;
            total += digit * digit;
        }
        return total;
    }
};
