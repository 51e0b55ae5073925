// In a tree, the only neighbour that a search has already seen is the one that
// it came from.
class Solution {
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final Set<Integer> seen = new HashSet<>();

    public boolean validTree(int n, int[][] edges) {
        while (neighbours.size() < n) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        return !hasCycle(0, -1) && seen.size() == n;
    }

    private boolean hasCycle(int node, int parent) {
        if (seen.contains(node)) return true;
        seen.add(node);
        for (int other : neighbours.get(node)) {
            if (other != parent && hasCycle(other, node)) return true;
        }
        return false;
    }
}
