// Swapping builds all n! orders, as if no two numbers were equal. The orders
// that look alike are equal lists, so a set keeps one of each.
class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        arrange(nums, 0);
        // Each list is moved out of the set, so the answer is not held twice.
        vector<vector<int>> orders;
        while (!found.empty()) orders.push_back(std::move(found.extract(found.begin()).value()));
        return orders;
    }

private:
    // The standard library has no hash for a vector.
    struct Hash {
        size_t operator()(const vector<int>& values) const {
            size_t code = 1;
            for (int value : values) code = code * 131 + value;
            return code;
        }
    };

    unordered_set<vector<int>, Hash> found;

    void arrange(vector<int>& nums, size_t place) {
        if (place == nums.size()) {
            found.insert(nums);
            return;
        }
        for (size_t i = place; i < nums.size(); ++i) {
            swap(nums[place], nums[i]);
            arrange(nums, place + 1);
            swap(nums[place], nums[i]);
        }
    }
};
