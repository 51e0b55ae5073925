// What lies below a value never changes while it is there. So each value can
// carry the minimum of itself and all below it.
class MinStack {
    private static class Entry {
        final int value, smallest;

        Entry(int value, int smallest) {
            this.value = value;
            this.smallest = smallest;
        }
    }

    private final Deque<Entry> entries = new ArrayDeque<>();

    public void push(int val) {
        int smallest = entries.isEmpty() ? val : Math.min(val, getMin());
        entries.push(new Entry(val, smallest));
    }

    public void pop() {
        entries.pop();
    }

    public int top() {
        return entries.peek().value;
    }

    public int getMin() {
        return entries.peek().smallest;
    }
}
