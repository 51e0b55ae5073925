// A course can never be started if it needs itself, directly or through others.
// Ask that of each course, with a search of its own.
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> needs = new ArrayList<>();
        while (needs.size() < numCourses) needs.add(new ArrayList<>());
        for (int[] pair : prerequisites) needs.get(pair[0]).add(pair[1]);

        for (int course = 0; course < numCourses; course++) {
            if (needsItself(course, needs)) return false;
        }
        return true;
    }

    private boolean needsItself(int course, List<List<Integer>> needs) {
        boolean[] seen = new boolean[needs.size()];
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(course);
        while (!stack.isEmpty()) {
            for (int earlier : needs.get(stack.pop())) {
                if (!seen[earlier]) {
                    seen[earlier] = true;
                    stack.push(earlier);
                }
            }
        }
        return seen[course];
    }
}
