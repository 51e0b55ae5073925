// What lies below a value never changes while it is there. So each value can
// carry the minimum of itself and all below it.
class MinStack {
public:
    void push(int val) {
        entries.push({val, entries.empty() ? val : min(val, getMin())});
    }

    void pop() { entries.pop(); }

    int top() { return entries.top().value; }

    int getMin() { return entries.top().smallest; }

private:
    struct Entry {
        int value, smallest;
    };

    stack<Entry> entries;
};
