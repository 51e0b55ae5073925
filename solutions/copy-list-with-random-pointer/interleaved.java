// With each copy right behind its original, the copy of any node is its
// `next`, and no map is needed.
class Solution {
    public Node copyRandomList(Node head) {
        if (head == null) return null;
        for (Node old = head; old != null; old = old.next.next) {
            Node copy = new Node(old.val);
            copy.next = old.next;
            old.next = copy;
        }
        for (Node old = head; old != null; old = old.next.next) {
            if (old.random != null) old.next.random = old.random.next;
        }

        // Each node, old or new, skips the one after it.
        Node firstCopy = head.next;
        Node node = head;
        while (node.next != null) {
            Node after = node.next;
            node.next = after.next;
            node = after;
        }
        return firstCopy;
    }
}
