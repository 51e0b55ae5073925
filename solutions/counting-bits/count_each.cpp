// Counts each number by itself: clear its lowest 1 until none is left.
class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> counts(n + 1);
        for (int number = 0; number <= n; ++number) counts[number] = countOnes(number);
        return counts;
    }

private:
    static int countOnes(int bits) {
        int count = 0;
        while (bits != 0) {
            bits &= bits - 1;
            ++count;
        }
        return count;
    }
};
