package judge

import (
	"io/fs"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var solutionFiles = map[string]string{"cpp": "main.cpp", "python": "main.py", "javascript": "main.js", "java": "Main.java"}

// ReferenceSolution returns a program that solves a problem, or "" if the family offers none.
func ReferenceSolution(family *puzzle.Family, problem *puzzle.Problem, language string) string {
	if family.TestKit.Solutions == nil {
		return ""
	}
	read := func(name string) string {
		content, _ := fs.ReadFile(family.TestKit.Solutions, "solutions/"+name)
		return string(content)
	}
	name, usual := solutionFiles[language], family.Problems[0]
	if problem == usual {
		return read(name)
	}
	for section := range strings.SplitSeq("\n"+read(problem.ID+".fit"), "\n= ") {
		if changes, found := strings.CutPrefix(section, name+"\n"); found {
			return strings.Replace(adapt(read(name), changes), usual.ID, problem.ID, 1)
		}
	}
	return ""
}

// adapt makes changes, which have an empty line between them. Each replaces its lines
// that start with "-" by those that start with "+". It returns "" if one does not apply.
func adapt(program, changes string) string {
	for change := range strings.SplitSeq(strings.TrimSpace(changes), "\n\n") {
		sides := map[byte]string{}
		for line := range strings.Lines(change + "\n") {
			sides[line[0]] += line[1:]
		}
		if strings.Count(program, "\n"+sides['-']) != 1 {
			return ""
		}
		program = strings.Replace(program, "\n"+sides['-'], "\n"+sides['+'], 1)
	}
	return program
}
