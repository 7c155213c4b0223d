package runner

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	noCommand = text{EN: "cannot run the command: %v", KO: "명령을 실행할 수 없습니다: %v"}

	// nameInBinary is a file name as a compiler stores it.
	nameInBinary = regexp.MustCompile(`[\w./-]+\.(?:txt|in|inp|out)\x00`)
)

// largestScanned leaves out interpreters and other large tools.
const largestScanned = 4 << 20

// Command prepares any command. It will run in a scratch folder, so the paths
// in it are made absolute.
func Command(argv []string) (*Program, error) {
	tool, err := exec.LookPath(argv[0])
	if err == nil {
		// Not realPath: a tool may act on the name that it is called by.
		tool, err = filepath.Abs(tool)
	}
	if err != nil {
		return nil, &Error{noCommand.With(err)}
	}
	return prepare(languageOfCommand(tool), func(p *Program) error {
		if isPath(argv[0], "") {
			p.named = append(namedInSource(tool), namedInBinary(tool)...)
		}
		var args []string
		for i, arg := range argv[1:] {
			if isPath(arg, argv[i]) {
				arg = realPath(arg)
				p.named = append(p.named, namedInSource(arg)...)
			}
			args = append(args, arg)
		}
		if p.language == nodeLanguage {
			return p.runOnLinux(tool, args...)
		}
		if p.language == javaLanguage && os.Getenv("CLASSPATH") == "" {
			// Java would look for classes in the scratch folder. A later -cp wins.
			args = append([]string{"-cp", realPath(".")}, args...)
		}
		p.argv = append([]string{tool}, args...)
		return nil
	})
}

// isPath takes an argument for a path if there is such a file here. A plain word
// may be a class or a subcommand, so it counts only after Java's flag for paths.
func isPath(arg, previous string) bool {
	_, err := os.Stat(arg)
	return err == nil && (strings.ContainsAny(arg, `./\`) || previous == "-cp" || previous == "-classpath")
}

// namedInSource keeps the names that work without a change to the source.
func namedInSource(file string) []namedFile {
	language, err := languageOfFile(file)
	if err != nil {
		return nil
	}
	code, err := readSource(file)
	if err != nil {
		return nil
	}
	var kept []namedFile
	_, files := redirect(code, language.syntax)
	for _, named := range files {
		if strings.HasSuffix(named.original, named.name) && !filepath.IsAbs(named.original) {
			kept = append(kept, named)
		}
	}
	return kept
}

// namedInBinary guesses from each name alone whether the file is read or written.
func namedInBinary(file string) []namedFile {
	if info, err := os.Stat(file); err != nil || info.Size() > largestScanned {
		return nil
	}
	compiled, _ := os.ReadFile(file)
	var files []namedFile
	for _, match := range nameInBinary.FindAll(compiled, -1) {
		if name := string(match[:len(match)-1]); portable.MatchString(name) {
			written := strings.Contains(path.Base(name), "out")
			files = append(files, namedFile{name: path.Clean(name), original: name, written: written, noteworthy: path.Ext(name) == ".txt"})
		}
	}
	return files
}
