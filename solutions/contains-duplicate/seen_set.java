// A value is a repeat if it is already in the set of those before it.
class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int value : nums) {
            boolean isNew = seen.add(value);
            if (!isNew) return true;
        }
        return false;
    }
}
