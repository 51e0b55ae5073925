// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.
class Solution {
    private final List<Integer> chosen = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> combine(int n, int k) {
        pick(1, n, k);
        return found;
    }

    private void pick(int start, int n, int needed) {
        if (needed == 0) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        int highest = n - needed + 1;
        for (int num = start; num <= highest; num++) {
            chosen.add(num);
            pick(num + 1, n, needed - 1);
            chosen.remove(chosen.size() - 1);
        }
    }
}
