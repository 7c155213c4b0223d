package main

import (
	"embed"
	"fmt"
	"path"
	"slices"
	"strings"
)

//go:embed testdata
var programs embed.FS

// faultList changes the programs, whose names start with their problem:
//
//	= FILE
//
//	== NAME: ids of the known mistakes that describe it, if any
//	- text that occurs once in the program
//	+ what replaces it
//
// Either text may have several lines, and a fault may have several replacements. The lines that
// they change hold the fault; where code is only removed, the lines on both sides do.
//
//go:embed faults.txt
var faultList string

// A specimen is a right program, or a faulty copy of one.
type specimen struct {
	file, code string
	// The rest is empty for a right program.
	fault    string
	mistakes []string
	// lines hold the fault, and count from 1.
	lines []int
}

func (s specimen) String() string { return strings.TrimSpace(s.file + " " + s.fault) }

func (s specimen) problem() string { return strings.Split(s.file, "-")[0] }

func (s specimen) language() string {
	return map[string]string{".py": "Python", ".js": "JavaScript", ".cpp": "C++", ".java": "Java"}[path.Ext(s.file)]
}

// corpus lists each right program, followed by its faulty copies.
func corpus() (all []specimen, err error) {
	for _, section := range strings.Split(faultList, "\n= ")[1:] {
		entries := strings.Split(section, "\n== ")
		file := strings.TrimSpace(entries[0])
		code, err := programs.ReadFile("testdata/" + file)
		if err != nil {
			return nil, err
		}
		right := specimen{file: file, code: string(code)}
		all = append(all, right)
		for _, entry := range entries[1:] {
			faulty, err := right.with(entry)
			if err != nil {
				return nil, err
			}
			all = append(all, faulty)
		}
	}
	return all, nil
}

// with applies one entry of faultList. Its replacements must go down the program.
func (s specimen) with(entry string) (specimen, error) {
	lines := strings.Split(strings.TrimSpace(entry), "\n")
	name, mistakes, _ := strings.Cut(lines[0], ":")
	s.fault, s.mistakes = name, strings.Fields(mistakes)
	rest := lines[1:]
	take := func(sign string) string {
		var taken []string
		for ; len(rest) > 0 && strings.HasPrefix(rest[0], sign); rest = rest[1:] {
			taken = append(taken, strings.TrimPrefix(rest[0][1:], " "))
		}
		return strings.Join(taken, "\n")
	}
	for len(rest) > 0 {
		old, replacement := take("-"), take("+")
		if count := strings.Count(s.code, old); count != 1 {
			return s, fmt.Errorf("%v: %q occurs %d times", s, old, count)
		}
		changed := strings.Replace(s.code, old, replacement, 1)
		s.code, s.lines = changed, append(s.lines, changedLines(s.code, changed)...)
	}
	return s, nil
}

// changedLines numbers the lines of after that differ from before, or that border on removed code.
func changedLines(before, after string) (numbers []int) {
	old, now := strings.Split(before, "\n"), strings.Split(after, "\n")
	first := 0
	for first < min(len(old), len(now)) && old[first] == now[first] {
		first++
	}
	for min(len(old), len(now)) > first && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	if !slices.ContainsFunc(now[first:], func(line string) bool { return strings.TrimSpace(line) != "" }) {
		return []int{first, len(now) + 1}
	}
	for i := first; i < len(now); i++ {
		numbers = append(numbers, i+1)
	}
	return numbers
}
