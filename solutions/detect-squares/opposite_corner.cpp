// The opposite corner fixes a square. The other two corners each share one
// coordinate with it, and one with the query.
class DetectSquares {
public:
    void add(vector<int> point) {
        ++copies[{point[0], point[1]}];
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1];
        int ways = 0;
        for (const auto& [corner, farCopies] : copies) {
            auto [farX, farY] = corner;
            if (farX != x && abs(farX - x) == abs(farY - y)) {
                ways += farCopies * at(x, farY) * at(farX, y);
            }
        }
        return ways;
    }

private:
    using Point = pair<int, int>;

    struct Hash {
        size_t operator()(const Point& point) const {
            return size_t{1001} * point.first + point.second;
        }
    };

    unordered_map<Point, int, Hash> copies;

    // Unlike [], this adds no entry for a point that is missing.
    int at(int x, int y) const {
        auto entry = copies.find({x, y});
        return entry == copies.end() ? 0 : entry->second;
    }
};
