package runner

import (
	"fmt"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// inputName is always present in a run's folder, and is the standard input.
const inputName = "input.txt"

// A namedFile is a file that a program opens by name, as people do to save
// typing the input again.
type namedFile struct {
	// name is its place in a run's folder, and original what the source says.
	name, original string
	paste.Position
	written bool
	// noteworthy is set if the file would also be opened on the online judge.
	noteworthy bool
}

var (
	dataName = regexp.MustCompile(`(?i)[^\s.]\.(txt|in|inp|input|dat|out)$|dev/stdin$`)
	// opener and writer match the code just before a literal, the next two after it.
	opener    = regexp.MustCompile(`(?:\b(?:f?open|freopen|Open|File|FileInputStream|FileReader|ReadFile|readFileSync|createReadStream|Paths\.get|Path\.of)|ifstream\s+\w+)\s*\(\s*[rR]?.$`)
	writer    = regexp.MustCompile(`(?:\b(?:FileOutputStream|FileWriter|PrintStream|PrintWriter|os\.Create|WriteFile|(?:write|append)File(?:Sync)?|createWriteStream|\w*out\.open)|ofstream\s+\w+)\s*[({]\s*(?:new\s+File\s*\(\s*)?[rR]?.$`)
	writeMode = regexp.MustCompile(`^.\s*,\s*(?:mode\s*=\s*)?["'][wa][bt+]*["']`)
	continued = regexp.MustCompile(`^.\s*\+`)
	// homeFolder is the start of a path that a file name is joined to.
	homeFolder = regexp.MustCompile(`^(?:[A-Za-z]:[\\/]|/Users/|/home/)`)
	// portable names mean the same on every system and under every locale.
	portable = regexp.MustCompile(`^(?:\./)?(?:\w[\w .-]*/)*\w[\w .-]*$`)
	// systemCheck suggests that the program reads a file only on its author's computer.
	systemCheck = regexp.MustCompile(`\bplatform\b`)

	readsFile = puzzle.NoteKind{Code: "reads-file", Message: text{
		EN: "the input is read from %s. That file was supplied here, but the judge has none: remove the line that opens it before you submit",
		KO: "입력을 %s 파일에서 읽습니다. 여기서는 그 파일을 만들어 주었지만 채점 사이트에는 없으니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요",
	}}
	writesFile = puzzle.NoteKind{Code: "writes-file", Message: text{
		EN: "the answer was taken from %s. The judge reads only standard output: remove the line that opens that file before you submit",
		KO: "답을 %s 파일에서 읽었습니다. 채점 사이트는 표준 출력만 보니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요",
	}}
)

// redirect finds the files that a source names. It returns the code with every
// name that leads out of the run's folder changed to one inside.
func redirect(code string, syntax *regexp.Regexp) (string, []namedFile) {
	var files []namedFile
	var changed strings.Builder
	copied, guarded := 0, systemCheck.MatchString(bare(code, syntax))
	for _, l := range literals(code, syntax) {
		named, replacement := l.asFile(code)
		if named.name != "" {
			named.noteworthy = !guarded && !strings.HasSuffix(named.original, "dev/stdin")
			files = append(files, named)
		}
		changed.WriteString(code[copied:l.from] + replacement)
		copied = l.to
	}
	return changed.String() + code[copied:], files
}

// asFile returns the file that a literal names, if any, and its new content.
func (l literal) asFile(code string) (named namedFile, replacement string) {
	const context = 80
	content, before, after := code[l.from:l.to], code[max(l.from-context, 0):l.from], code[l.to:min(l.to+context, len(code))]
	isFile := writer.MatchString(before) || dataName.MatchString(content) || opener.MatchString(before) && !continued.MatchString(after)
	switch {
	case strings.HasPrefix(content, "/dev/") && (content != "/dev/stdin" || runtime.GOOS != "windows"):
		return named, content
	case !isFile && homeFolder.MatchString(content):
		return named, "./"
	case !isFile:
		return named, content
	}

	// In folder + "/input.txt", the slash is no root.
	prefix, name := "", content
	if rest := strings.TrimLeft(name, `/\`); rest != name && strings.HasSuffix(strings.TrimSpace(before[:len(before)-1]), "+") {
		prefix, name = "/", rest
	}
	written := writer.MatchString(before) || writeMode.MatchString(after)
	at := positionOf(code, l.from)
	switch {
	case portable.MatchString(name):
	case written:
		name = fmt.Sprintf("output%d.txt", at.Line)
	default:
		name = inputName
	}
	return namedFile{name: path.Clean(name), original: content, Position: at, written: written}, prefix + name
}

// filesFor lists what a run's folder starts with.
func (p *Program) filesFor(input string) []file {
	files := []file{{inputName, input}}
	for _, named := range p.named {
		f := file{named.name, input}
		if named.written {
			f.content = ""
		}
		if !slices.ContainsFunc(files, func(other file) bool { return other.name == f.name }) {
			files = append(files, f)
		}
	}
	if p.script != nil {
		files = append(files, *p.script)
	}
	return files
}
