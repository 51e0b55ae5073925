// The heap holds the k largest numbers so far, with the smallest on top.
class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<int>> largest;
        for (int num : nums) {
            largest.push(num);
            if (largest.size() > size_t(k)) largest.pop();
        }
        return largest.top();
    }
};
