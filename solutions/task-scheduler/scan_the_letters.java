// Play the schedule out. Of the letters that are ready, run the one with most
// tasks left, since it has the most waits still ahead of it.
class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] left = new int[26], readyAt = new int[26];
        for (char task : tasks) left[task - 'A']++;
        int steps = 0;
        for (int done = 0; done < tasks.length; done++) {
            // Stay idle until some letter is ready.
            int earliest = Integer.MAX_VALUE;
            for (int letter = 0; letter < 26; letter++) {
                if (left[letter] > 0) earliest = Math.min(earliest, readyAt[letter]);
            }
            steps = Math.max(steps, earliest);

            int best = -1;
            for (int letter = 0; letter < 26; letter++) {
                if (readyAt[letter] > steps) continue;
                if (best == -1 || left[letter] > left[best]) best = letter;
            }
            steps++;
            readyAt[best] = steps + n;
            left[best]--;
        }
        return steps;
    }
}
