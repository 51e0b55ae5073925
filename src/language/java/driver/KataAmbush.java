import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;

/**
 * Sees what is live in the middle of one statement, such as the set within a stream's
 * {@code distinct()}. The library has no probes, so Eden is filled until the statement must collect.
 */
final class KataAmbush {
    /** Keeps the compiler from dropping the allocation. */
    private static volatile byte[] filler;

    private final int probe;
    private final long room;
    private final List<MemoryPoolMXBean> survivors = new ArrayList<>();
    private MemoryPoolMXBean eden;
    private boolean isSet;

    /** The statement follows the first pass of {@code probe}, and allocates so many bytes. */
    KataAmbush(int probe, long allocates) {
        this.probe = probe;
        room = allocates * 3 / 4;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().contains("Eden")) {
                eden = pool;
            } else if (pool.getType() == MemoryType.HEAP) {
                survivors.add(pool);
            }
        }
        // The first reading loads classes, which must not count as the solution's.
        survived();
    }

    /** After the statement, gives what was live within it. Otherwise 0. */
    long pass(int passed, long count) {
        if (isSet) {
            isSet = false;
            return survived();
        }
        if (passed == probe && count == 1 && eden != null) {
            System.gc();
            MemoryUsage usage = eden.getUsage();
            filler = new byte[(int) Math.max(0, usage.getCommitted() - usage.getUsed() - room)];
            filler = null;
            isSet = true;
        }
        return 0;
    }

    private long survived() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : survivors) {
            bytes += pool.getUsage().getUsed();
        }
        return bytes;
    }
}
