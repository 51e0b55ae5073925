// fits[used2] says whether used1 letters of s1 and used2 letters of s2 can
// spell the start of s3. The latest letter came from one string or the other.
func isInterleave(s1 string, s2 string, s3 string) bool {
	if len(s1)+len(s2) != len(s3) {
		return false
	}
	fits := make([]bool, len(s2)+1)
	fits[0] = true
	for used1 := 0; used1 <= len(s1); used1++ {
		for used2 := range fits {
			last := used1 + used2 - 1
			if used1 > 0 && s1[used1-1] != s3[last] {
				fits[used2] = false // the way from above is closed
			}
			if used2 > 0 && s2[used2-1] == s3[last] && fits[used2-1] {
				fits[used2] = true // the way from the left is open
			}
		}
	}
	return fits[len(s2)]
}
