// best[count] is the most from the first `count` houses. The last of those is
// either skipped, or robbed along with the best before its neighbour.
class Solution {
    public int rob(int[] nums) {
        int[] best = new int[nums.length + 1];
        best[1] = nums[0];
        for (int count = 2; count <= nums.length; count++) {
            best[count] = Math.max(best[count - 1], best[count - 2] + nums[count - 1]);
        }
        return best[nums.length];
    }
}
