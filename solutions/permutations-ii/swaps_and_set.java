// Swapping builds all n! orders, as if no two numbers were equal. The orders
// that look alike are equal lists, so a set keeps one of each.
class Solution {
    private final Set<List<Integer>> found = new HashSet<>();

    public List<List<Integer>> permuteUnique(int[] nums) {
        List<Integer> order = new ArrayList<>();
        for (int num : nums) order.add(num);
        arrange(order, 0);
        return new ArrayList<>(found);
    }

    private void arrange(List<Integer> order, int place) {
        if (place == order.size()) {
            found.add(new ArrayList<>(order));
            return;
        }
        for (int i = place; i < order.size(); i++) {
            Collections.swap(order, place, i);
            arrange(order, place + 1);
            Collections.swap(order, place, i);
        }
    }
}
