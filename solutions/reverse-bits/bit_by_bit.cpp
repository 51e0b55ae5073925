// Bits leave the low end of n and enter the low end of the result, so the
// first to leave ends up highest. All 32 must move, even the zeros in front.
class Solution {
public:
    int reverseBits(int n) {
        int mirrored = 0;
        for (int moved = 0; moved < 32; ++moved) {
            mirrored = (mirrored << 1) | (n & 1);
            n >>= 1;
        }
        return mirrored;
    }
};
