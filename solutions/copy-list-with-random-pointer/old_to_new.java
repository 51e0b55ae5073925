// A `random` may lead to a node that has no copy yet. So make all the copies
// first, and the links after.
class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> copies = new HashMap<>();
        for (Node old = head; old != null; old = old.next) {
            copies.put(old, new Node(old.val));
        }
        for (Node old = head; old != null; old = old.next) {
            copies.get(old).next = copies.get(old.next);
            copies.get(old).random = copies.get(old.random);
        }
        return copies.get(head);
    }
}
