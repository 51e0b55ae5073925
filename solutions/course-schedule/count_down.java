// Keep taking a course that waits for nothing. Those on a cycle never stop
// waiting.
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> opens = new ArrayList<>();
        while (opens.size() < numCourses) opens.add(new ArrayList<>());
        int[] waitsFor = new int[numCourses];
        for (int[] pair : prerequisites) {
            opens.get(pair[1]).add(pair[0]);
            waitsFor[pair[0]]++;
        }

        Deque<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (waitsFor[course] == 0) ready.push(course);
        }
        while (!ready.isEmpty()) {
            for (int course : opens.get(ready.pop())) {
                if (--waitsFor[course] == 0) ready.push(course);
            }
        }
        return Arrays.stream(waitsFor).allMatch(count -> count == 0);
    }
}
