// The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
// round of the letters that tie with it. If the other tasks overflow the gaps,
// no step is idle.
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) ++counts[task - 'A'];
        int most = *max_element(counts.begin(), counts.end());
        int tied = count(counts.begin(), counts.end(), most);
        return max(int(tasks.size()), (most - 1) * (n + 1) + tied);
    }
};
