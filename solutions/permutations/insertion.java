// Take the newest number out of a permutation, and one of the earlier numbers
// is left. So putting it into every gap of each of those builds them all, once.
class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> found = List.of(List.of());
        for (int num : nums) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> order : found) {
                for (int gap = 0; gap <= order.size(); gap++) {
                    List<Integer> copy = new ArrayList<>(order);
                    copy.add(gap, num);
                    longer.add(copy);
                }
            }
            found = longer;
        }
        return found;
    }
}
