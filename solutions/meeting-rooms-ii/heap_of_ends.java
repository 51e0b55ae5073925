// In order of start, each meeting takes the room that comes free first, or a
// new one if even that is still busy.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> freeFrom = new PriorityQueue<>(); // one time for each room
        for (int[] meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            if (!freeFrom.isEmpty() && freeFrom.peek() <= start) freeFrom.poll();
            freeFrom.add(end);
        }
        return freeFrom.size();
    }
}
