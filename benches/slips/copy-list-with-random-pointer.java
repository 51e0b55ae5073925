import java.util.HashMap;
import java.util.Map;

class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> clones = new HashMap<>();
        for (Node p = head; p != null; p = p.next) {
            clones.put(p, new Node(p.val));
        }
        for (Node p = head; p != null; p = p.next) {
            Node copy = clones.get(p);
            copy.next = clones.get(p.next);
            copy.random = p.random;
        }
        return clones.get(head);
    }
}
