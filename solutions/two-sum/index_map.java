// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.
class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int index = 0; index < nums.length; index++) {
            Integer earlier = indexOf.get(target - nums[index]);
            if (earlier != null) return new int[] {earlier, index};
            indexOf.put(nums[index], index);
        }
        return new int[0];
    }
}
