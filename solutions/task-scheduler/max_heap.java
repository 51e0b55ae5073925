// Run the ready letter that has most tasks left. It then waits in a queue,
// which letters leave in the order that they joined.
class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        for (char task : tasks) counts[task - 'A']++;
        Queue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        for (int count : counts) {
            if (count > 0) ready.add(count);
        }
        Queue<int[]> waiting = new ArrayDeque<>();  // end of the wait, tasks left
        int steps = 0;
        while (!ready.isEmpty() || !waiting.isEmpty()) {
            if (ready.isEmpty()) steps = waiting.peek()[0];
            if (!waiting.isEmpty() && waiting.peek()[0] == steps) ready.add(waiting.remove()[1]);
            int left = ready.remove() - 1;
            steps++;
            if (left > 0) waiting.add(new int[] {steps + n, left});
        }
        return steps;
    }
}
