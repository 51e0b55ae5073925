// A subset either has the newest number or lacks it. Those that lack it are
// found already, and a copy of each, with the number added, gives the others.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        found.add(new ArrayList<>());
        for (int num : nums) {
            int earlier = found.size(); // only those that were there before this number
            for (int i = 0; i < earlier; i++) {
                List<Integer> subset = new ArrayList<>(found.get(i));
                subset.add(num);
                found.add(subset);
            }
        }
        return found;
    }
}
