// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.
type DetectSquares struct {
	// For each x, the number of copies at each y.
	columns map[int]map[int]int
}

func Constructor() DetectSquares {
	return DetectSquares{columns: map[int]map[int]int{}}
}

func (d *DetectSquares) Add(point []int) {
	x, y := point[0], point[1]
	if d.columns[x] == nil {
		d.columns[x] = map[int]int{}
	}
	d.columns[x][y]++
}

func (d *DetectSquares) Count(point []int) int {
	x, y := point[0], point[1]
	ways := 0
	for otherY, copies := range d.columns[x] {
		side := otherY - y
		if side == 0 {
			continue
		}
		// A missing column is a nil map, in which every count is 0.
		one, other := d.columns[x-side], d.columns[x+side]
		ways += copies * (one[y]*one[otherY] + other[y]*other[otherY])
	}
	return ways
}
