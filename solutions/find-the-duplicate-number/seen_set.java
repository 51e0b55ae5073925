// The first number that has been seen before is the repeated one.
class Solution {
    public int findDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int number : nums) {
            boolean isNew = seen.add(number);
            if (!isNew) return number;
        }
        return -1;
    }
}
