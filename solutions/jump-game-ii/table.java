// The fewest jumps from an index is one more than from its best landing place.
class Solution {
    public int jump(int[] nums) {
        int count = nums.length;
        int[] fewest = new int[count];
        Arrays.fill(fewest, count); // count means no route
        fewest[count - 1] = 0;
        for (int at = count - 2; at >= 0; at--) {
            int farthest = Math.min(at + nums[at], count - 1);
            for (int landing = at + 1; landing <= farthest; landing++) {
                fewest[at] = Math.min(fewest[at], 1 + fewest[landing]);
            }
        }
        return fewest[0];
    }
}
