// Cut one legal number off the front at a time. With k numbers to go, a branch
// is worth following only if k to 3k digits remain.
func restoreIpAddresses(s string) []string {
	var parts, addresses []string

	var cut func(rest string)
	cut = func(rest string) {
		toGo := 4 - len(parts)
		if len(rest) < toGo || len(rest) > 3*toGo {
			return
		}
		if toGo == 0 {
			addresses = append(addresses, strings.Join(parts, "."))
			return
		}
		longest := min(len(rest), 3)
		if rest[0] == '0' {
			longest = 1
		}
		number := 0
		for end := 1; end <= longest; end++ {
			number = 10*number + int(rest[end-1]-'0')
			if number > 255 {
				break
			}
			parts = append(parts, rest[:end])
			cut(rest[end:])
			parts = parts[:len(parts)-1]
		}
	}

	cut(s)
	return addresses
}
