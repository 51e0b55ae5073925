// Writes all 32 binary digits, and reads them backwards.
class Solution {
    public int reverseBits(int n) {
        String significant = Integer.toBinaryString(n);
        String digits = "0".repeat(32 - significant.length()) + significant;
        return Integer.parseUnsignedInt(new StringBuilder(digits).reverse().toString(), 2);
    }
}
