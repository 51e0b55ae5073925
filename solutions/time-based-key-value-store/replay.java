// Go through all that was stored under the key, and keep the last value that
// is not too late.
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
        String latest = "";
        for (Entry entry : histories.getOrDefault(key, List.of())) {
            if (entry.time <= timestamp) latest = entry.value;
        }
        return latest;
    }
}
