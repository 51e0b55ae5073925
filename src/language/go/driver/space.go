package kata_driver

import (
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	collections = 30
	// Small stacks come from spans of this size.
	stackSpan = 32 << 10
)

// space is in bytes.
type space struct {
	Heap, Stack int
}

// liveHeap is what the last collection found. kata has the world stopped for each, so that is exact.
func liveHeap(sample []metrics.Sample) int {
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}

// onNewStack gives the processor to `meanwhile` after each collection, until the call ends.
func onNewStack(call, meanwhile func()) {
	var isDone atomic.Bool
	go func() {
		defer reportPanic()
		call()
		isDone.Store(true)
	}()
	for !isDone.Load() {
		runtime.Gosched()
		meanwhile()
	}
}

// measure makes two calls, whose arguments must stay reachable. The first shows the stack, and how
// much is allocated. Go cannot count each allocation and its end, so the second has the collector
// run often, and keeps the most that it finds.
func measure(call func(at int) any) (used space, parts any) {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(-1)
	var idle, busy runtime.MemStats
	onNewStack(func() {
		runtime.ReadMemStats(&idle)
		call(0)
		runtime.ReadMemStats(&busy)
	}, func() {})
	used.Stack = max(0, int(busy.StackInuse)-int(idle.StackInuse)-stackSpan)

	// The collector's pace is a share of the live heap, and is steady only if that is not tiny.
	ballast := make([]byte, 4<<20)
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	liveHeap(sample)
	runtime.GC()
	before, peak := liveHeap(sample), 0
	debug.SetGCPercent(max(1, int(busy.TotalAlloc-idle.TotalAlloc)/collections*100/before))
	onNewStack(func() { parts = call(1) }, func() { peak = max(peak, liveHeap(sample)) })
	runtime.GC()
	answer := max(0, liveHeap(sample)-before) + outgrown(reflect.ValueOf(parts))
	used.Heap = max(0, peak-before-answer)
	runtime.KeepAlive(ballast)
	return used, parts
}

// outgrown is at least the size of the arrays that `append` left behind, as it last moved the answer.
func outgrown(parts reflect.Value) (bytes int) {
	for at := range parts.NumField() {
		if part := parts.Field(at); part.Kind() == reflect.Slice && part.Cap() > part.Len() {
			bytes += part.Cap() * int(part.Type().Elem().Size())
		}
	}
	return bytes
}
