package kata_driver

import (
	"math"
	"reflect"
	"strconv"
	"strings"
)

// reader holds the rest of a request's JSON. kata wrote it, so it is compact and well formed.
type reader struct {
	rest      string
	originals []reflect.Value
}

func (in *reader) skip(mark byte) bool {
	found := in.rest[0] == mark
	if found {
		in.rest = in.rest[1:]
	}
	return found
}

// more steps over what comes between the items of a list, and tells whether there is another.
func (in *reader) more() bool {
	in.skip(',')
	return !in.skip(']')
}

func (in *reader) word() string {
	end := strings.IndexAny(in.rest, ",]")
	word := in.rest[:end]
	in.rest = in.rest[end:]
	return word
}

func (in *reader) integers() []int {
	numbers := []int{}
	for in.skip('['); in.more(); {
		number, _ := strconv.Atoi(in.word())
		numbers = append(numbers, number)
	}
	return numbers
}

func (in *reader) text() string {
	end := 1
	for ; in.rest[end] != '"'; end++ {
		if in.rest[end] == '\\' {
			end++
		}
	}
	// The escapes that kata writes are all Go's too.
	text, _ := strconv.Unquote(in.rest[:end+1])
	in.rest = in.rest[end+1:]
	return text
}

func (in *reader) read(into reflect.Value) {
	switch into.Kind() {
	case reflect.Int, reflect.Int64:
		number, _ := strconv.ParseInt(in.word(), 10, 64)
		into.SetInt(number)
	case reflect.Float64:
		number, _ := strconv.ParseFloat(in.word(), 64)
		into.SetFloat(number)
	case reflect.Bool:
		into.SetBool(in.word() == "true")
	case reflect.Uint8:
		into.SetUint(uint64(in.text()[0]))
	case reflect.String:
		into.SetString(in.text())
	case reflect.Pointer:
		if made := into.Type().Elem(); made.Name() == "Interval" {
			into.Set(reflect.New(made))
			in.read(into.Elem())
		} else {
			in.readNodes(into)
		}
	case reflect.Struct:
		in.skip('[')
		for at := 0; in.more(); at++ {
			// By way of its address, since the fields of an `Interval` are not exported.
			field := into.Field(at)
			in.read(reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem())
		}
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		in.skip('[')
		for at := 0; in.more(); at++ {
			into.Grow(1)
			into.SetLen(at + 1)
			in.read(into.Index(at))
		}
		// Spare room would let a slice past the end go unnoticed.
		into.SetCap(into.Len())
	}
}

type writer struct {
	text      []byte
	originals []reflect.Value
	origins   map[uintptr]int
}

func (out *writer) add(text string) {
	out.text = append(out.text, text...)
}

func (out *writer) integer(number int64) {
	out.text = strconv.AppendInt(out.text, number, 10)
}

func (out *writer) list(length int, item func(int) reflect.Value) {
	out.add("[")
	for at := range length {
		if at > 0 {
			out.add(",")
		}
		out.write(item(at))
	}
	out.add("]")
}

func (out *writer) quote(text string) {
	const digits = "0123456789abcdef"
	out.add(`"`)
	for _, letter := range []byte(text) {
		if letter < ' ' || letter == '"' || letter == '\\' {
			out.text = append(out.text, '\\', 'u', '0', '0', digits[letter>>4], digits[letter&15])
		} else {
			out.text = append(out.text, letter)
		}
	}
	out.add(`"`)
}

func (out *writer) write(value reflect.Value) {
	switch value.Kind() {
	case reflect.Int, reflect.Int64:
		out.integer(value.Int())
	case reflect.Float64:
		number := strconv.FormatFloat(value.Float(), 'e', -1, 64)
		if math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0) {
			number = `{"other":"` + number + `"}`
		}
		out.add(number)
	case reflect.Bool:
		out.add(strconv.FormatBool(value.Bool()))
	case reflect.Uint8:
		out.quote(string(rune(value.Uint())))
	case reflect.String:
		out.quote(value.String())
	case reflect.Pointer:
		out.writeNodes(value)
	case reflect.Struct:
		out.list(value.NumField(), value.Field)
	case reflect.Slice:
		out.list(value.Len(), value.Index)
	}
}
