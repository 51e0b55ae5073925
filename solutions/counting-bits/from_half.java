// Without its last bit, a number is its half, which is already counted. So its
// count is that one, plus the last bit.
class Solution {
    public int[] countBits(int n) {
        int[] counts = new int[n + 1];
        for (int number = 1; number <= n; number++) {
            counts[number] = counts[number >> 1] + (number & 1);
        }
        return counts;
    }
}
