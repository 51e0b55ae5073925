// Writes all 32 binary digits, and reads them backwards.
class Solution {
public:
    int reverseBits(int n) {
        string digits = bitset<32>(n).to_string();
        reverse(digits.begin(), digits.end());
        return bitset<32>(digits).to_ulong();
    }
};
