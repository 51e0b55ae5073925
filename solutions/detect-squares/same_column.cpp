// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.
class DetectSquares {
public:
    void add(vector<int> point) {
        ++columns[point[0]][point[1]];
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1];
        auto column = columns.find(x);
        if (column == columns.end()) return 0;
        int ways = 0;
        for (auto [otherY, copies] : column->second) {
            int side = otherY - y;
            if (side == 0) continue;
            for (int otherX : {x - side, x + side}) {
                ways += copies * at(otherX, y) * at(otherX, otherY);
            }
        }
        return ways;
    }

private:
    // For each x, the number of copies at each y.
    unordered_map<int, unordered_map<int, int>> columns;

    // Unlike [], this adds no entry for a point that is missing.
    int at(int x, int y) const {
        auto column = columns.find(x);
        if (column == columns.end()) return 0;
        auto entry = column->second.find(y);
        return entry == column->second.end() ? 0 : entry->second;
    }
};
