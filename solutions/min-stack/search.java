// A plain stack, which is searched whenever the minimum is asked for.
class MinStack {
    private final Deque<Integer> values = new ArrayDeque<>();

    public void push(int val) {
        values.push(val);
    }

    public void pop() {
        values.pop();
    }

    public int top() {
        return values.peek();
    }

    public int getMin() {
        return Collections.min(values);
    }
}
