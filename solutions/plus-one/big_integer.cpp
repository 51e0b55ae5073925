// The digits are made into one integer. C++ has none of unlimited size, so this
// keeps one as a list of 32-bit words, the least significant first.
class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        BigInteger number;
        for (int digit : digits) multiplyAndAdd(number, 10, digit);
        multiplyAndAdd(number, 1, 1);
        vector<int> backwards;
        while (!number.empty()) backwards.push_back(divide(number, 10));
        return vector<int>(backwards.rbegin(), backwards.rend());
    }

private:
    using BigInteger = vector<uint32_t>;  // zero has no words

    static void multiplyAndAdd(BigInteger& number, uint64_t factor, uint64_t addend) {
        uint64_t carry = addend;
        for (uint32_t& word : number) {
            uint64_t value = word * factor + carry;
            word = static_cast<uint32_t>(value);
            carry = value >> 32;
        }
        if (carry > 0) number.push_back(carry);
    }

    // Divides in place, and returns the remainder.
    static int divide(BigInteger& number, uint64_t divisor) {
        uint64_t remainder = 0;
        for (auto word = number.rbegin(); word != number.rend(); ++word) {
            uint64_t value = (remainder << 32) | *word;
            *word = value / divisor;
            remainder = value % divisor;
        }
        if (number.back() == 0) number.pop_back();
        return remainder;
    }
};
