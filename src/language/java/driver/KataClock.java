import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The CPU time of a call. It is a class of its own, since loading it would slow every start. */
final class KataClock {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long STEP_NS = 2000;

    private final long threads = THREADS.getTotalStartedThreadCount();
    private final long used = THREADS.getCurrentThreadCpuTime();

    /** The work of a thread that the call started shows only in {@code elapsed}. */
    long atMost(long elapsed) {
        long own = THREADS.getCurrentThreadCpuTime() - used + STEP_NS;
        return THREADS.getTotalStartedThreadCount() == threads ? Math.min(elapsed, own) : elapsed;
    }
}
