// The heap holds the k closest points so far. The farthest of them is on top,
// ready to be dropped. Squared distances compare as the distances do.
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<tuple<int, int, int>> closest;
        for (const auto& point : points) {
            int x = point[0], y = point[1];
            closest.emplace(x * x + y * y, x, y);
            if (closest.size() > size_t(k)) closest.pop();
        }
        vector<vector<int>> answer;
        for (; !closest.empty(); closest.pop()) {
            auto [squared, x, y] = closest.top();
            answer.push_back({x, y});
        }
        return answer;
    }
};
