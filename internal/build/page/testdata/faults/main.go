// Command faults collects garbage, recovers from panics and reads its own stack,
// all of which depend on tables in the program's data.
package main

import (
	"fmt"
	"path"
	"runtime"
	"runtime/debug"
	"strings"
)

type list struct{ next *list }

// deep grows the stack, and collects while only its frames hold the list.
func deep(n int) *list {
	node := &list{}
	if n == 0 {
		runtime.GC()
		return nil
	}
	node.next = deep(n - 1)
	return node
}

func try(fault func()) {
	defer func() { fmt.Println(recover(), strings.Contains(string(debug.Stack()), "main.try")) }()
	fault()
}

func main() {
	length := 0
	for node := deep(1000); node != nil; node = node.next {
		length++
	}
	fmt.Println(length)
	try(func() { panic("thrown") })
	try(func() { _ = deep(0).next })
	try(func() { _ = []int{}[length] })
	_, file, line, _ := runtime.Caller(0)
	fmt.Println(path.Base(file), line > 0)
}
