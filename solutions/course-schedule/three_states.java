// Only a cycle makes it impossible. A search has found one when it comes back
// to a course that is still on its path.
class Solution {
    private enum State { NEW, ON_PATH, CLEARED }

    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> needs = new ArrayList<>();
        while (needs.size() < numCourses) needs.add(new ArrayList<>());
        for (int[] pair : prerequisites) needs.get(pair[0]).add(pair[1]);

        State[] states = new State[numCourses];
        Arrays.fill(states, State.NEW);
        for (int course = 0; course < numCourses; course++) {
            if (!canTake(course, needs, states)) return false;
        }
        return true;
    }

    private boolean canTake(int course, List<List<Integer>> needs, State[] states) {
        if (states[course] != State.NEW) return states[course] == State.CLEARED;
        states[course] = State.ON_PATH;
        for (int earlier : needs.get(course)) {
            if (!canTake(earlier, needs, states)) return false;
        }
        states[course] = State.CLEARED;
        return true;
    }
}
