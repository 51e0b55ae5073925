// The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
// round of the letters that tie with it. If the other tasks overflow the gaps,
// no step is idle.
class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        int most = 0;
        for (char task : tasks) most = Math.max(most, ++counts[task - 'A']);
        int tied = 0;
        for (int count : counts) {
            if (count == most) tied++;
        }
        return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
    }
}
