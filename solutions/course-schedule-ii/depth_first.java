// A course is added once all that it needs has been added. Meeting one that is
// still on the path closes a cycle.
class Solution {
    private enum State { NEW, ON_PATH, TAKEN }

    private final List<List<Integer>> needs = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();

    public int[] findOrder(int numCourses, int[][] prerequisites) {
        while (needs.size() < numCourses) needs.add(new ArrayList<>());
        for (int[] pair : prerequisites) needs.get(pair[0]).add(pair[1]);

        State[] states = new State[numCourses];
        Arrays.fill(states, State.NEW);
        for (int course = 0; course < numCourses; course++) {
            if (!take(course, states)) return new int[0];
        }
        return order.stream().mapToInt(Integer::intValue).toArray();
    }

    private boolean take(int course, State[] states) {
        if (states[course] != State.NEW) return states[course] == State.TAKEN;
        states[course] = State.ON_PATH;
        for (int earlier : needs.get(course)) {
            if (!take(earlier, states)) return false;
        }
        states[course] = State.TAKEN;
        order.add(course);
        return true;
    }
}
