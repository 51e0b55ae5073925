// Take any course whose prerequisites have all been taken, and look again from
// the start. If there is none, those that are left are held up by a cycle.
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> needs = new ArrayList<>();
        while (needs.size() < numCourses) needs.add(new ArrayList<>());
        for (int[] pair : prerequisites) needs.get(pair[0]).add(pair[1]);

        boolean[] taken = new boolean[numCourses];
        int[] order = new int[numCourses];
        for (int place = 0; place < numCourses; place++) {
            int course = firstReady(needs, taken);
            if (course == -1) return new int[0];
            taken[course] = true;
            order[place] = course;
        }
        return order;
    }

    private int firstReady(List<List<Integer>> needs, boolean[] taken) {
        for (int course = 0; course < taken.length; course++) {
            if (!taken[course] && allTaken(needs.get(course), taken)) return course;
        }
        return -1;
    }

    private boolean allTaken(List<Integer> courses, boolean[] taken) {
        for (int course : courses) {
            if (!taken[course]) return false;
        }
        return true;
    }
}
