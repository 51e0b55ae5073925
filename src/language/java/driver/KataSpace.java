/**
 * Counts the space of a call. The JVM knows what is live only after a collection, so kata puts probes
 * into the solution. A first call shows how often each is passed, and a second collects at a few.
 */
final class KataSpace {
    /** Probes whose numbers are this far apart count as one. */
    private static final int PROBES = 1024;
    /** About the size of a small frame, before it is compiled. */
    private static final int FRAME_BYTES = 128;
    /** Besides the first and the last pass of each probe, so many are spread over the call. */
    private static final int SPREAD = 6;
    /** A collection that could raise the peak by no more than this is not worth its time. */
    private static final int SLIGHT_BYTES = 256;

    /** The call that is running, if one is. */
    private static KataSpace running;

    private final KataSpace rehearsal;
    private final long[] passes = new long[PROBES];
    private long allPasses;
    private long nextSpread;
    private int lastProbe;
    private int depth;
    private int deepest;
    private boolean isAtDeepest;
    private long peak;
    /** Where a statement that runs for the first time began, or -1. */
    private long usedAtStatement = -1;
    /** The most garbage that one such statement left, all that it allocated, and its probe. */
    private long unseen;
    private long unseenAmong;
    private int unseenAt;
    /** Set if this call only looks into that statement. */
    private KataAmbush ambush;
    private long heap;
    private Object[] arguments;
    private Object answer;

    private KataSpace(KataSpace rehearsal) {
        this.rehearsal = rehearsal;
    }

    /** Gives the heap and the stack in a {@code long[]}, and the last call's answer. */
    static Object[] measure(KataDriver driver) throws Throwable {
        KataSpace first = new KataSpace(null);
        first.arguments = driver.readArguments();
        first.call(driver);
        first.arguments = null;
        first.answer = null;
        KataSpace last = new KataSpace(first);
        last.count(driver);
        long heap = last.heap;
        if (last.unseen > Math.max(heap, SLIGHT_BYTES)) {
            KataAmbush ambush = new KataAmbush(last.unseenAt, last.unseenAmong);
            last = new KataSpace(first);
            last.ambush = ambush;
            last.count(driver);
            heap = Math.max(heap, last.heap);
        }
        heap += KataStatics.bytesBeside(last.answer, last.arguments);
        return new Object[] {new long[] {heap, (long) first.deepest * FRAME_BYTES}, last.answer};
    }

    private void call(KataDriver driver) throws Throwable {
        running = this;
        try {
            answer = driver.call(arguments);
        } finally {
            running = null;
        }
    }

    /** What outlasts the call is the answer, the JVM's own, or in a static field. */
    private void count(KataDriver driver) throws Throwable {
        arguments = driver.readArguments();
        // Some of the JVM's own garbage outlasts one collection.
        System.gc();
        long before = live();
        peak = before;
        call(driver);
        heap = peak == before ? 0 : Math.max(0, peak - Math.max(before, live()));
    }

    static void enter() {
        KataSpace call = running;
        if (call != null && ++call.depth > call.deepest) {
            call.deepest = call.depth;
            call.isAtDeepest = call.rehearsal != null && call.depth == call.rehearsal.deepest;
        }
    }

    static void leave(int probe) {
        KataSpace call = running;
        if (call != null) {
            call.pass(probe % PROBES);
            call.depth--;
        }
    }

    static void at(int probe) {
        KataSpace call = running;
        if (call != null) {
            call.pass(probe % PROBES);
        }
    }

    private void pass(int probe) {
        long count = ++passes[probe];
        allPasses++;
        if (ambush != null) {
            peak = Math.max(peak, ambush.pass(probe, count));
        } else if (rehearsal != null && isDue(probe, count)) {
            look(probe, count);
        }
        lastProbe = probe;
    }

    private boolean isDue(int probe, long count) {
        return count == 1 || count == rehearsal.passes[probe]
                || allPasses > nextSpread || isAtDeepest || usedAtStatement >= 0;
    }

    private void look(int probe, long count) {
        if (allPasses > nextSpread) {
            nextSpread += rehearsal.allPasses / SPREAD + 1;
        }
        isAtDeepest = false;
        boolean isEnd = probe == rehearsal.lastProbe && count == rehearsal.passes[probe];
        long used = used();
        if (used > peak + (isEnd ? 0 : SLIGHT_BYTES)) {
            long live = live();
            peak = Math.max(peak, live);
            long allocated = usedAtStatement < 0 ? 0 : used - usedAtStatement;
            if (Math.min(allocated, used - live) > unseen) {
                unseen = Math.min(allocated, used - live);
                unseenAmong = allocated;
                unseenAt = lastProbe;
            }
            used = live;
        }
        usedAtStatement = count == 1 ? used : -1;
    }

    /** With the garbage. It is exact, since kata turns the threads' own buffers off. */
    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static long live() {
        System.gc();
        return used();
    }
}
