// a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Add
// those two in the same way, until nothing is carried.
class Solution {
public:
    int getSum(int a, int b) {
        // Before C++20, shifting a negative int to the left is undefined.
        unsigned sum = a, carries = b;
        while (carries != 0) {
            unsigned shared = sum & carries;
            sum ^= carries;
            carries = shared << 1;
        }
        return static_cast<int>(sum);
    }
};
