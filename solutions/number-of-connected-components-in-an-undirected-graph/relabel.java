// Nodes have the same label exactly if the edges so far connect them. An edge
// between two labels keeps one, and writes it over the other everywhere.
class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] labels = new int[n];
        Arrays.setAll(labels, node -> node);
        for (int[] edge : edges) {
            int kept = labels[edge[0]], dropped = labels[edge[1]];
            if (kept == dropped) continue;
            for (int node = 0; node < n; node++) {
                if (labels[node] == dropped) labels[node] = kept;
            }
        }
        return (int) Arrays.stream(labels).distinct().count();
    }
}
