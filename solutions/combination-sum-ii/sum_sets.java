// sets[s] holds the combinations that add up to s. Values arrive in sorted
// order, so a repeat is an equal list, which the set drops.
class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        List<Set<List<Integer>>> sets = new ArrayList<>();
        while (sets.size() <= target) sets.add(new HashSet<>());
        sets.get(0).add(List.of());
        Arrays.sort(candidates);
        for (int value : candidates) {
            // Going down, no sum builds on one that already has this entry.
            for (int total = target; total >= value; total--) {
                for (List<Integer> picks : sets.get(total - value)) {
                    List<Integer> longer = new ArrayList<>(picks);
                    longer.add(value);
                    sets.get(total).add(longer);
                }
            }
        }
        return new ArrayList<>(sets.get(target));
    }
}
