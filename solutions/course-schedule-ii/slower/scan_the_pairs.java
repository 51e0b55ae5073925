// Each course that is taken reads all the prerequisites, to find those that it meets.
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        int[] waitsFor = new int[numCourses];
        for (int[] pair : prerequisites) waitsFor[pair[0]]++;
        int[] order = new int[numCourses];
        int count = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waitsFor[course] == 0) order[count++] = course;
        }
        for (int taken = 0; taken < count; taken++) {
            for (int[] pair : prerequisites) {
                if (pair[1] == order[taken] && --waitsFor[pair[0]] == 0) order[count++] = pair[0];
            }
        }
        return count == numCourses ? order : new int[0];
    }
}
