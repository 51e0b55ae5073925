package kata_driver

import (
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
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

func stacks() int {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.StackInuse)
}

// measure makes the collector run all the time, and keeps the most that it finds. Go has no way to
// count each allocation and its end. The arguments must stay reachable until it returns.
func measure(call func() any) (used space, parts any) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	liveHeap(sample)
	runtime.GC()
	before, peak := liveHeap(sample), 0
	var isDone atomic.Bool
	usual := debug.SetGCPercent(1)
	go func() {
		defer reportPanic()
		idle := stacks()
		parts = call()
		used.Stack = max(0, stacks()-idle)
		isDone.Store(true)
	}()
	for !isDone.Load() {
		peak = max(peak, liveHeap(sample))
		runtime.Gosched()
	}
	peak = max(peak, liveHeap(sample))
	debug.SetGCPercent(usual)
	runtime.GC()
	answer := max(0, liveHeap(sample)-before) + outgrown(reflect.ValueOf(parts))
	used.Heap = max(0, peak-before-answer)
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
