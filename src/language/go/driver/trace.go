package kata_driver

// Records the calls and the steps of an instrumented solution, for `kata trace`.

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
	steps, stepBytes, maxSteps    int
	isStepping, isSkipping        bool
}

// BeginRecording makes Enter record.
func BeginRecording() {
	limits := strings.Fields(os.Getenv("KATA_TRACE_LIMITS"))
	for at, limit := range []*int{&recording.maxCalls, &recording.maxBytes, &recording.maxValues, &recording.maxSteps} {
		*limit, _ = strconv.Atoi(limits[at])
	}
	recording.file, _ = os.OpenFile(os.Getenv("KATA_TRACE"), os.O_WRONLY|os.O_APPEND, 0)
	recording.isStepping = true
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
		switch {
		case !call.isRecorded:
		case isPanicking():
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

// isPanicking tells whether a panic has called the deferred function that asks.
func isPanicking() bool {
	caller, _, _, _ := runtime.Caller(2)
	return runtime.FuncForPC(caller).Name() == "runtime.gopanic"
}

// Steps records the lines that have run.
type Steps struct{}

// AreOn is false before the recording, and after its last step.
func (Steps) AreOn() bool { return recording.isStepping }

// Skip makes the next Skips true.
func (Steps) Skip() { recording.isSkipping = true }

// Skips tells whether Skip was called since it was last asked.
func (Steps) Skips() bool {
	was := recording.isSkipping
	recording.isSkipping = false
	return was
}

// Returning gives the function to defer for the step of a return.
func (steps Steps) Returning(line int, variables ...any) func() {
	return func() {
		if !isPanicking() {
			steps.Step(line, variables...)
		}
	}
}

// Step records a line; 0 is the start of a call. Each name is followed by its variable's address.
// A name that ends in a dot is a receiver's, and stands for its fields.
func (Steps) Step(line int, variables ...any) {
	var shown []string
	show := func(name string, value reflect.Value) {
		if value.Kind() != reflect.Func {
			shown = append(shown, `"`+name+`":`+written(value))
		}
	}
	for at := 0; at < len(variables); at += 2 {
		name, value := variables[at].(string), reflect.ValueOf(variables[at+1]).Elem()
		owner := reflect.Indirect(value)
		if !strings.HasSuffix(name, ".") || owner.Kind() != reflect.Struct {
			show(strings.TrimSuffix(name, "."), value)
			continue
		}
		for field := range owner.NumField() {
			show(name+owner.Type().Field(field).Name, owner.Field(field))
		}
	}
	recording.Lock()
	defer recording.Unlock()
	event := "state"
	if line > 0 {
		event = "step " + strconv.Itoa(line)
		recording.steps++
	}
	event += " {" + strings.Join(shown, ",") + "}"
	recording.stepBytes += len(event)
	if recording.steps > recording.maxSteps || recording.stepBytes > recording.maxBytes {
		event, recording.isStepping = "enough", false
	}
	recording.file.WriteString(event + "\n")
}

func written(value reflect.Value) string {
	out := valueWriter{room: recording.maxValues, roomForNils: 10 * recording.maxValues}
	out.value(value, 0)
	return out.String()
}

func joined(values []any) string {
	texts := make([]string, len(values))
	for at, value := range values {
		texts[at] = written(reflect.ValueOf(value))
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
