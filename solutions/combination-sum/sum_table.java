// table[s] lists the combinations that add up to s. Each candidate is done
// with before the next comes in, so a combination is built in one order only.
class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        List<List<List<Integer>>> table = new ArrayList<>();
        while (table.size() <= target) table.add(new ArrayList<>());
        table.get(0).add(List.of());
        for (int value : candidates) {
            // Going up, a sum may build on one that already has this value.
            for (int total = value; total <= target; total++) {
                for (List<Integer> picks : table.get(total - value)) {
                    List<Integer> longer = new ArrayList<>(picks);
                    longer.add(value);
                    table.get(total).add(longer);
                }
            }
        }
        return table.get(target);
    }
}
