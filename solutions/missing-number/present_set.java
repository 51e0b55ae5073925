// Counts up from 0 until a number is not in the set.
class Solution {
    public int missingNumber(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int num : nums) present.add(num);
        int missing = 0;
        while (present.contains(missing)) missing++;
        return missing;
    }
}
