// The edge that completes the cycle is the first whose ends are already
// connected. Find that out with a search.
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        while (neighbours.size() <= edges.length) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            if (reachedFrom(a, neighbours)[b]) return edge;
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }
        return new int[0];  // not reached: there is always a cycle
    }

    private boolean[] reachedFrom(int start, List<List<Integer>> neighbours) {
        boolean[] reached = new boolean[neighbours.size()];
        reached[start] = true;
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(start);
        while (!stack.isEmpty()) {
            for (int other : neighbours.get(stack.pop())) {
                if (!reached[other]) {
                    reached[other] = true;
                    stack.push(other);
                }
            }
        }
        return reached;
    }
}
