// A course is ready once all that it needs is taken. Those on a cycle wait
// for each other, and so never get into the order.
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> opens = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) opens.add(new ArrayList<>());
        int[] waitsFor = new int[numCourses];
        for (int[] pair : prerequisites) {
            opens.get(pair[1]).add(pair[0]);
            waitsFor[pair[0]]++;
        }

        // The order serves as the queue: those from `next` up to `length` are ready.
        int[] order = new int[numCourses];
        int length = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waitsFor[course] == 0) order[length++] = course;
        }
        for (int next = 0; next < length; next++) {
            for (int course : opens.get(order[next])) {
                if (--waitsFor[course] == 0) order[length++] = course;
            }
        }
        return length == numCourses ? order : new int[0];
    }
}
