// Choices from a sorted list come out sorted, so a set can tell the repeats.
class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        Set<List<Integer>> found = new HashSet<>();
        for (int first = 0; first < nums.length; first++) {
            for (int second = first + 1; second < nums.length; second++) {
                for (int third = second + 1; third < nums.length; third++) {
                    if (nums[first] + nums[second] + nums[third] == 0) {
                        found.add(List.of(nums[first], nums[second], nums[third]));
                    }
                }
            }
        }
        return new ArrayList<>(found);
    }
}
