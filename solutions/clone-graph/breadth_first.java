// The map from old nodes to their copies is also the set of those that have
// been seen.
class Solution {
    public Node cloneGraph(Node node) {
        if (node == null) return null;
        Map<Node, Node> copies = new HashMap<>();
        copies.put(node, new Node(node.val));
        Queue<Node> waiting = new ArrayDeque<>();
        waiting.add(node);
        while (!waiting.isEmpty()) {
            Node old = waiting.remove();
            for (Node neighbor : old.neighbors) {
                if (!copies.containsKey(neighbor)) {
                    copies.put(neighbor, new Node(neighbor.val));
                    waiting.add(neighbor);
                }
                copies.get(old).neighbors.add(copies.get(neighbor));
            }
        }
        return copies.get(node);
    }
}
