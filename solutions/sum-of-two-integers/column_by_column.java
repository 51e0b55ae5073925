// Adds as on paper, over 32 columns of bits. In two's complement, negative
// numbers are added in the same way.
class Solution {
    public int getSum(int a, int b) {
        int total = 0, carry = 0;
        // `column` is a single bit, which moves left until it falls off the top.
        for (int column = 1; column != 0; column <<= 1) {
            int upper = a & column, lower = b & column;
            total |= upper ^ lower ^ carry;
            carry = ((upper & lower) | (carry & (upper ^ lower))) << 1;
        }
        return total;
    }
}
