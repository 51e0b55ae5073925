// Once sorted, equal values are neighbours.
class Solution {
    public boolean containsDuplicate(int[] nums) {
        int[] ordered = nums.clone();
        Arrays.sort(ordered);
        for (int at = 1; at < ordered.length; at++) {
            if (ordered[at - 1] == ordered[at]) return true;
        }
        return false;
    }
}
