// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.
class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        pick(1, n, k);
        return std::move(found);
    }

private:
    vector<int> chosen;
    vector<vector<int>> found;

    void pick(int start, int n, int needed) {
        if (needed == 0) {
            found.push_back(chosen);
            return;
        }
        int highest = n - needed + 1;
        for (int num = start; num <= highest; ++num) {
            chosen.push_back(num);
            pick(num + 1, n, needed - 1);
            chosen.pop_back();
        }
    }
};
