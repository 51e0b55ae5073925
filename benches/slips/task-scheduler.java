class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] freq = new int[26];
        int highest = 0;
        for (char t : tasks) {
            freq[t - 'A']++;
            highest = Math.max(highest, freq[t - 'A']);
        }

        int tied = 0;
        for (int f : freq) {
            if (f == highest) tied++;
        }

        int steps = (highest - 1) * (n + 1) + tied;
        return steps;
    }
}
