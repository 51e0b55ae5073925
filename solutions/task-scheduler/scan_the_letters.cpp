// Play the schedule out. Of the letters that are ready, run the one with most
// tasks left, since it has the most waits still ahead of it.
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> left{}, readyAt{};
        for (char task : tasks) ++left[task - 'A'];
        int steps = 0;
        for (size_t done = 0; done < tasks.size(); ++done) {
            // Stay idle until some letter is ready.
            int earliest = INT_MAX;
            for (int letter = 0; letter < 26; ++letter) {
                if (left[letter] > 0) earliest = min(earliest, readyAt[letter]);
            }
            steps = max(steps, earliest);

            int best = -1;
            for (int letter = 0; letter < 26; ++letter) {
                if (readyAt[letter] > steps) continue;
                if (best == -1 || left[letter] > left[best]) best = letter;
            }
            ++steps;
            readyAt[best] = steps + n;
            --left[best];
        }
        return steps;
    }
};
