class Interval {
public:
    int start, end;
    Interval(int start = 0, int end = 0) : start(start), end(end) {}
};
