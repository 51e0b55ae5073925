// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.
class MedianFinder {
public:
    void addNum(int num) {
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;
};
