import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Records one call of an instrumented solution, and the steps of all, for `kata trace`. */
final class KataTrace {
    private static final String[] LIMITS = System.getenv("KATA_TRACE_LIMITS").split(" ");
    private static final int MAX_CALLS = Integer.parseInt(LIMITS[0]);
    private static final int MAX_BYTES = Integer.parseInt(LIMITS[1]);
    private static final int MAX_VALUES = Integer.parseInt(LIMITS[2]);
    private static final int MAX_STEPS = Integer.parseInt(LIMITS[3]);

    static boolean isStepping = true;
    private static OutputStream file;
    private static int calls;
    private static int bytes;
    private static int steps;
    private static int stepBytes;
    private static boolean isSkipping;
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

    /** Line 0 is the start of a call. Each name is followed by its value; `this.` stands for its fields. */
    static synchronized boolean step(int line, Object[] variables) {
        if (isWriting || !isStepping) {
            return false;
        }
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < variables.length; i += 2) {
            String name = (String) variables[i];
            if (name.endsWith(".")) {
                KataValues.addFields(variables[i + 1], name, named);
            } else {
                named.put(name, variables[i + 1]);
            }
        }
        StringJoiner event = new StringJoiner(",", line == 0 ? "state {" : "step " + line + " {", "}");
        for (Map.Entry<String, Object> variable : named.entrySet()) {
            Object value = variable.getValue();
            if (value == null || !value.getClass().isSynthetic()) {
                event.add("\"" + variable.getKey() + "\":" + written(value));
            }
        }
        steps += line == 0 ? 0 : 1;
        stepBytes += event.length();
        isStepping = steps <= MAX_STEPS && stepBytes <= MAX_BYTES;
        write(isStepping ? event.toString() : "enough");
        return true;
    }

    /** Lets a step run between the making of a value and its return. */
    static <T> T first(T value, boolean step) {
        return value;
    }

    static void skip() {
        isSkipping = true;
    }

    static boolean skips() {
        boolean was = isSkipping;
        isSkipping = false;
        return was;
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
        if (calls > MAX_CALLS || bytes > MAX_BYTES) {
            write("cut");
            Runtime.getRuntime().halt(0);
        }
        write(event);
    }

    private static void write(String event) {
        try {
            if (file == null) {
                file = new FileOutputStream(System.getenv("KATA_TRACE"), true);
            }
            file.write((event + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
