// Two subsets differ only in how many copies of each value they take. So give
// every subset so far one copy of the next value, then two, and so on.
class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int num : nums) counts.merge(num, 1, Integer::sum);
        List<List<Integer>> found = new ArrayList<>();
        found.add(List.of());
        for (int value : counts.keySet()) {
            int before = found.size();  // only those that were there before this value
            for (int i = 0; i < before; i++) {
                List<Integer> subset = found.get(i);
                for (int copies = 1; copies <= counts.get(value); copies++) {
                    subset = new ArrayList<>(subset);
                    subset.add(value);
                    found.add(subset);
                }
            }
        }
        return found;
    }
}
