// Times only rise, so each key's history is sorted as it grows. Find its
// first entry that is too late, and take the one before.
class TimeMap {
    private static class Entry {
        final int time;
        final String value;

        Entry(int time, String value) {
            this.time = time;
            this.value = value;
        }
    }

    private final Map<String, List<Entry>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        histories.computeIfAbsent(key, unused -> new ArrayList<>())
            .add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> history = histories.getOrDefault(key, List.of());
        int low = 0, high = history.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (history.get(middle).time <= timestamp) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? "" : history.get(low - 1).value;
    }
}
