// Times only rise, so each key's history is sorted as it grows. Find its
// first entry that is too late, and take the one before.
type entry struct {
	time  int
	value string
}

type TimeMap struct {
	histories map[string][]entry
}

func Constructor() TimeMap {
	return TimeMap{histories: map[string][]entry{}}
}

func (m *TimeMap) Set(key string, value string, timestamp int) {
	m.histories[key] = append(m.histories[key], entry{timestamp, value})
}

func (m *TimeMap) Get(key string, timestamp int) string {
	history := m.histories[key]
	tooLate := sort.Search(len(history), func(at int) bool {
		return history[at].time > timestamp
	})
	if tooLate == 0 {
		return ""
	}
	return history[tooLate-1].value
}
