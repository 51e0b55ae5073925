// A search marks one whole component. So each node that no earlier search has
// marked is the first of a new one.
class Solution {
    public int countComponents(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }

        boolean[] seen = new boolean[n];
        Deque<Integer> stack = new ArrayDeque<>();
        int components = 0;
        for (int first = 0; first < n; first++) {
            if (seen[first]) continue;
            components++;
            seen[first] = true;
            stack.push(first);
            while (!stack.isEmpty()) {
                for (int other : neighbours.get(stack.pop())) {
                    if (seen[other]) continue;
                    seen[other] = true;
                    stack.push(other);
                }
            }
        }
        return components;
    }
}
