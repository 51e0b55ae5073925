package kata_driver

// Records the calls of an instrumented solution, for `kata trace`.

import (
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

var recording struct {
	sync.Mutex
	file                          *os.File
	calls, bytes                  int
	maxCalls, maxBytes, maxValues int
}

// BeginRecording makes Enter record.
func BeginRecording() {
	limits := strings.Fields(os.Getenv("KATA_TRACE_LIMITS"))
	for at, limit := range []*int{&recording.maxCalls, &recording.maxBytes, &recording.maxValues} {
		*limit, _ = strconv.Atoi(limits[at])
	}
	recording.file, _ = os.OpenFile(os.Getenv("KATA_TRACE"), os.O_WRONLY|os.O_APPEND, 0)
}

// Call is one that has begun.
type Call struct{ isRecorded bool }

// Enter records a call with its arguments.
func Enter(header string, arguments ...any) Call {
	if recording.file == nil {
		return Call{}
	}
	record(1, "call "+header+" ["+joined(arguments)+"]")
	return Call{true}
}

// Returning gives the function to defer. It reads the results through their pointers.
func (call Call) Returning(results ...any) func() {
	return func() {
		caller, _, _, _ := runtime.Caller(1)
		switch {
		case !call.isRecorded:
		case runtime.FuncForPC(caller).Name() == "runtime.gopanic":
			record(0, "unwind")
		case len(results) == 0:
			record(0, "return null")
		case len(results) == 1:
			record(0, "return "+joined(results))
		default:
			record(0, "return ["+joined(results)+"]")
		}
	}
}

func joined(values []any) string {
	texts := make([]string, len(values))
	for at, value := range values {
		out := valueWriter{room: recording.maxValues}
		out.value(reflect.ValueOf(value), 0)
		texts[at] = out.String()
	}
	return strings.Join(texts, ",")
}

func record(calls int, event string) {
	recording.Lock()
	defer recording.Unlock()
	recording.calls += calls
	recording.bytes += len(event)
	if recording.calls > recording.maxCalls || recording.bytes > recording.maxBytes {
		recording.file.WriteString("cut\n")
		os.Exit(0)
	}
	recording.file.WriteString(event + "\n")
}
