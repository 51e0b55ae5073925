// A step is reached from one of the two below it. Going upwards, both of their
// counts are already in the table.
class Solution {
    public int climbStairs(int n) {
        int[] ways = new int[n + 1];
        ways[0] = ways[1] = 1;
        for (int step = 2; step <= n; step++) {
            ways[step] = ways[step - 1] + ways[step - 2];
        }
        return ways[n];
    }
}
