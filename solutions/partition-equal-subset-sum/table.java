// canMake[count][target] says whether some of the first `count` numbers add up
// to the target. The last of those numbers is either left or taken.
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 != 0) return false;
        int half = total / 2;
        boolean[][] canMake = new boolean[nums.length + 1][half + 1];
        canMake[0][0] = true;
        for (int count = 1; count <= nums.length; count++) {
            int num = nums[count - 1];
            for (int target = 0; target <= half; target++) {
                boolean byLeaving = canMake[count - 1][target];
                boolean byTaking = target >= num && canMake[count - 1][target - num];
                canMake[count][target] = byLeaving || byTaking;
            }
        }
        return canMake[nums.length][half];
    }
}
