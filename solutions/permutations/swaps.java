// The numbers before `place` are settled, and the rest are unused. Swap each
// unused one into that place, arrange the others, and swap it back.
class Solution {
    private final List<Integer> order = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        for (int num : nums) order.add(num);
        arrange(0);
        return found;
    }

    private void arrange(int place) {
        if (place == order.size()) {
            found.add(new ArrayList<>(order));
            return;
        }
        for (int i = place; i < order.size(); i++) {
            Collections.swap(order, place, i);
            arrange(place + 1);
            Collections.swap(order, place, i);
        }
    }
}
