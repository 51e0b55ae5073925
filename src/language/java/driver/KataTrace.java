import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Records one call of an instrumented solution, for `kata trace`. */
final class KataTrace {
    private static final String[] LIMITS = System.getenv("KATA_TRACE_LIMITS").split(" ");
    private static final int MAX_CALLS = Integer.parseInt(LIMITS[0]);
    private static final int MAX_BYTES = Integer.parseInt(LIMITS[1]);
    private static final int MAX_VALUES = Integer.parseInt(LIMITS[2]);

    private static OutputStream file;
    private static int calls;
    private static int bytes;
    /** Reading a collection of the solution's own calls its methods, which are no part of the trace. */
    private static boolean isWriting;

    private final boolean isRecorded = !isWriting;
    private String ending = "return null";

    KataTrace(String header, Object[] arguments) {
        if (!isRecorded) {
            return;
        }
        calls++;
        StringBuilder event = new StringBuilder("call ").append(header).append(" [");
        for (int i = 0; i < arguments.length; i++) {
            event.append(i == 0 ? "" : ",").append(written(arguments[i]));
        }
        send(event.append(']').toString());
    }

    <T> T returned(T value) {
        if (isRecorded) {
            ending = "return " + written(value);
        }
        return value;
    }

    void threw() {
        ending = "unwind";
    }

    void leave() {
        if (isRecorded) {
            send(ending);
        }
    }

    private static String written(Object value) {
        isWriting = true;
        try {
            return KataValues.written(value, MAX_VALUES);
        } finally {
            isWriting = false;
        }
    }

    private static synchronized void send(String event) {
        bytes += event.length();
        boolean isFull = calls > MAX_CALLS || bytes > MAX_BYTES;
        try {
            if (file == null) {
                file = new FileOutputStream(System.getenv("KATA_TRACE"), true);
            }
            file.write((isFull ? "cut\n" : event + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        if (isFull) {
            Runtime.getRuntime().halt(0);
        }
    }
}
