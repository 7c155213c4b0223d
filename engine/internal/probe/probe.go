// Package probe alters a program so that it reports, on standard error, each statement that it runs and
// each variable that changes. Every report is one line that starts with Mark:
//
//	12          the statement at site 12 is about to run
//	name=VALUE  a variable has a new value. A local one is named function:name
//	name=!      the variable has used up its budget, and is not reported again
//	!           the run has used up its budget, and nothing more is reported
//
// A VALUE is a number, _ for anything unknown, [a list], (a map's keys and values in turn) or
// {field:VALUE}, with spaces between items. A list that was cut short ends in ~.
package probe

import (
	"embed"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// Mark starts a report. Programs do not print it.
const Mark = '\x1e'

// The budgets of a run. Together they stay within what the runners keep of standard error.
const (
	mostBytes         = 1_200_000
	mostVariableBytes = 200_000
	// mostValueBytes bounds one value, and mostWork the bytes that are written only to be compared.
	mostValueBytes = 40_000
	mostWork       = 60_000_000
)

//go:embed preludes
var preludes embed.FS

// A Program is a source with probes in it.
type Program struct {
	Source   string
	Language source.Language
	// In Python a site is a line.
	sites []site
}

// A site is a statement of the user's source.
type site struct {
	lines    []int
	function string
}

// Lines are the lines of the user's source that a site stands for.
func (p Program) Lines(site int) []int {
	if site < len(p.sites) {
		return p.sites[site].lines
	}
	return nil
}

// Sees reports whether a variable is watched at a site. A change that is noticed after any other site may
// have been made long before.
func (p Program) Sees(site int, variable string) bool {
	function, _, isLocal := strings.Cut(variable, ":")
	return site < len(p.sites) && (!isLocal || p.sites[site].function == function)
}

// Limits fit the probes to the inputs that will be run.
type Limits struct {
	// Items is how much of a list is reported, and Statements how much of a run.
	Items, Statements int
	// Quits ends the program when the reports end. It is for one that would never end by itself.
	Quits bool
}

// MostStatements is the most that Limits should allow.
const MostStatements = 60_000

// Add returns the ways to probe a source, the fullest first. If one does not compile, the next may.
func Add(language source.Language, text string, limits Limits) []Program {
	switch language {
	case source.Python:
		// One line more keeps the rest as it is, whatever its layout.
		call := "exec(" + strconv.Quote(prelude("python.py", limits)) + ", {})\n"
		return []Program{{call + text, language, pythonSites(text)}}
	case source.C, source.Cpp:
		// Only templates can report a variable of any type, and most C is C++ too.
		return addToStatements(source.Cpp, text, prelude("cpp.h", limits))
	case source.Java:
		return addToStatements(language, text, prelude("Noripan.java", limits))
	case source.JavaScript:
		return addToStatements(language, text, prelude("script.js", limits))
	}
	return nil
}

// pythonSites finds each line's function by indentation.
func pythonSites(text string) []site {
	type def struct {
		indent int
		name   string
	}
	sites, open := []site{{}}, []def{{indent: -1}}
	for line := range strings.Lines(text) {
		code := strings.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		for strings.TrimSpace(code) != "" && code[0] != '#' && indent <= open[len(open)-1].indent {
			open = open[:len(open)-1]
		}
		sites = append(sites, site{[]int{len(sites)}, open[len(open)-1].name})
		if head, isDef := strings.CutPrefix(code, "def "); isDef {
			name, _, _ := strings.Cut(head, "(")
			open = append(open, def{indent, strings.TrimSpace(name)})
		}
	}
	return sites
}

func prelude(name string, limits Limits) string {
	text, _ := preludes.ReadFile("preludes/" + name)
	return strings.NewReplacer(
		"QUITS", map[bool]string{true: "1 > 0", false: "0 > 1"}[limits.Quits],
		"LONGEST", strconv.Itoa(limits.Items), "MOST_STATEMENTS", strconv.Itoa(limits.Statements), "MOST_BYTES", strconv.Itoa(mostBytes),
		"MOST_VARIABLE_BYTES", strconv.Itoa(mostVariableBytes), "MOST_VALUE_BYTES", strconv.Itoa(mostValueBytes), "MOST_WORK", strconv.Itoa(mostWork),
	).Replace(string(text))
}
