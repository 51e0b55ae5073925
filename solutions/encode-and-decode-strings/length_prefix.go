// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.
type Codec struct{}

func (codec *Codec) Encode(strs []string) string {
	var encoded strings.Builder
	for _, text := range strs {
		fmt.Fprintf(&encoded, "%d#%s", len(text), text)
	}
	return encoded.String()
}

func (codec *Codec) Decode(s string) []string {
	var strs []string
	for s != "" {
		digits, rest, _ := strings.Cut(s, "#")
		length, _ := strconv.Atoi(digits) // Encode wrote a number here
		strs = append(strs, rest[:length])
		s = rest[length:]
	}
	return strs
}
