// The numbers of brackets that could be open form an unbroken range, so its
// two ends are enough. A count below 0 is a dead choice, and is dropped.
func checkValidString(s string) bool {
	fewest, most := 0, 0
	for _, symbol := range s {
		switch symbol {
		case '(':
			fewest, most = fewest+1, most+1
		case ')':
			fewest, most = fewest-1, most-1
		default:
			fewest, most = fewest-1, most+1
		}
		if most < 0 {
			return false
		}
		fewest = max(fewest, 0)
	}
	return fewest == 0
}
