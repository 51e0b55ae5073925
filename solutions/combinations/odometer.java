// The next combination in sorted order changes as little as it can: the
// rightmost number with room goes up by one, and the rest follow on from it.
class Solution {
    public List<List<Integer>> combine(int n, int k) {
        List<Integer> chosen = new ArrayList<>();
        for (int number = 1; number <= k; number++) chosen.add(number);
        List<List<Integer>> found = new ArrayList<>();
        while (true) {
            found.add(new ArrayList<>(chosen));
            int at = k - 1;
            while (at >= 0 && chosen.get(at) == n - k + 1 + at) at--;  // the highest for its place
            if (at < 0) return found;
            chosen.set(at, chosen.get(at) + 1);
            for (int i = at + 1; i < k; i++) chosen.set(i, chosen.get(i - 1) + 1);
        }
    }
}
