// In order of start, each meeting searches for the room that comes free first,
// and takes a new one if even that is still busy.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        List<Integer> freeFrom = new ArrayList<>(); // one time for each room
        for (int[] meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            if (!freeFrom.isEmpty()) {
                int earliest = Collections.min(freeFrom);
                if (earliest <= start) freeFrom.remove(Integer.valueOf(earliest));
            }
            freeFrom.add(end);
        }
        return freeFrom.size();
    }
}
