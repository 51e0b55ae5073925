import java.lang.management.ManagementFactory;

/**
 * One call on a stack of a given size, with all that it allocates. The JVM cannot count what is live
 * or how deep a stack went, so the depth is found by trying ever larger stacks.
 */
final class KataSpace implements Runnable {
    static final long SMALLEST_STACK = 256 << 10;

    private final KataDriver driver;
    private final Object[] arguments;
    Object answer;
    Throwable thrown;
    long allocated;

    KataSpace(KataDriver driver, Object[] arguments, long stack) throws InterruptedException {
        this.driver = driver;
        this.arguments = arguments;
        Thread thread = new Thread(null, this, "solution", stack);
        thread.start();
        thread.join();
    }

    @Override
    public void run() {
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long id = Thread.currentThread().getId();
        long before = threads.getThreadAllocatedBytes(id);
        try {
            answer = driver.call(arguments);
        } catch (Throwable error) {
            thrown = error;
        }
        allocated = threads.getThreadAllocatedBytes(id) - before;
    }
}
