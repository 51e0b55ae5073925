// An index leads to the end if it can jump to one that does.
class Solution {
    public boolean canJump(int[] nums) {
        int last = nums.length - 1;
        boolean[] isGood = new boolean[nums.length];
        isGood[last] = true;
        for (int at = last - 1; at >= 0; at--) {
            int farthest = Math.min(at + nums[at], last);
            for (int landing = at + 1; landing <= farthest; landing++) {
                if (isGood[landing]) {
                    isGood[at] = true;
                    break;
                }
            }
        }
        return isGood[0];
    }
}
