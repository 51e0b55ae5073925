class Solution {
    public int hammingWeight(int n) {
        int ones = 0;
        for (int i = 0; i < 32; i++) {
            int mask = 1 << i;
            if ((n & mask) == 1) {
                ones++;
            }
        }
        return ones;
    }
}
