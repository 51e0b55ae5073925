type Interval struct {
	start int
	end   int
}
