import java.util.*;

class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        PriorityQueue<Integer> endTimes = new PriorityQueue<>();
        for (int[] meeting : intervals) {
            if (!endTimes.isEmpty() && endTimes.peek() < meeting[0]) {
                endTimes.poll();
            }
            endTimes.add(meeting[1]);
        }
        return endTimes.size();
    }
}
