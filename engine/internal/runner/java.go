package runner

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

//go:embed Warm.java
var warmJava string

const javaName = `[\pL_$][\pL\pN_$]*`

var (
	javaPackage    = regexp.MustCompile(`\bpackage\s([^;]*);`)
	javaIdentifier = regexp.MustCompile(javaName)
	// javaOutline matches a type's heading, a main method, and braces.
	javaOutline = regexp.MustCompile(`\b(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+(` + javaName + `)[^{};=]*\{|\bvoid\s+main\s*\(|[{}]`)

	// needsOwnJVM matches what a class loader cannot give a program for itself.
	needsOwnJVM = regexp.MustCompile(`FileDescriptor\s*\.\s*in\b|"/dev/|addShutdownHook`)

	// javaUTF8 covers the settings of Java 8 to 21 and later.
	javaUTF8 = []string{"-Dfile.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"}
	// javaShortRun suits a short run, and leaves no file behind when it is killed.
	javaShortRun = []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}

	notMain = puzzle.NoteKind{Code: "class-name", Message: text{
		EN: "the class is named %s; the judge requires Main, so rename it before you submit",
		KO: "클래스 이름이 %s입니다. 채점 사이트는 Main만 받으니 제출하기 전에 이름을 바꿔 주세요",
	}}
	hasPackage = puzzle.NoteKind{Code: "package-line", Message: text{
		EN: "remove the package line before you submit",
		KO: "제출하기 전에 package 줄을 지워 주세요",
	}}
	noMain = text{
		EN: "%s has no class with a main method",
		KO: "%s 파일에 main 메서드가 있는 클래스가 없습니다",
	}
)

func buildJava(ctx context.Context, p *Program, javac string, src source) error {
	if line := javaPackage.FindStringIndex(bare(src.code, cSyntax)); line != nil {
		p.notes = append(p.notes, note(hasPackage, positionOf(src.code, line[0])))
	}
	src.code = p.withASCIINames(src.code)
	classes := outline(src.code)
	name := cmp.Or(classes.public, "Main") + ".java"
	if err := p.place(name, src); err != nil {
		return err
	}
	server := file{filepath.Join("noripan", "Warm.java"), warmJava}
	if err := writeFiles(p.scratch, server); err != nil {
		return err
	}
	if err := p.compileJava(ctx, javac, name, server.name); err != nil {
		return err
	}
	switch classes.main {
	case "":
		return &Error{noMain.With(src.path)}
	case "Main":
	default:
		p.notes = append(p.notes, note(notMain, paste.Position{}, p.withOriginalNames(classes.main, p.scratch)))
	}
	start := strings.Join(append(classes.folders, classes.main), ".")
	settings := []string{"-Xss64m", "-Xmx768m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", p.scratch}
	java := slices.Concat([]string{javaBeside(javac)}, javaUTF8, javaShortRun, settings)
	p.argv = slices.Concat(java, []string{start})
	if !needsOwnJVM.MatchString(src.code) {
		p.warm = &warmPool{argv: slices.Concat(java, []string{"noripan.Warm", start}), scratch: p.scratch}
	}
	return nil
}

// javaBeside prefers the compiler's own runtime: the one on PATH may be too old
// for its class files.
func javaBeside(javac string) string {
	if java, err := exec.LookPath(filepath.Join(filepath.Dir(realPath(javac)), "java")); err == nil {
		return java
	}
	return "java"
}

// withASCIINames renames types and packages with Hangul names. They become file
// names, which Java cannot write or find under many locales.
func (p *Program) withASCIINames(code string) string {
	renamed := map[string]string{}
	classes := outline(code)
	for _, name := range slices.Concat(classes.folders, classes.all) {
		if strings.ContainsFunc(name, func(char rune) bool { return char > unicode.MaxASCII }) {
			renamed[name] = fmt.Sprintf("Renamed%dName", len(p.shown))
			p.shown = append(p.shown, renamed[name], name)
		}
	}
	for _, at := range slices.Backward(javaIdentifier.FindAllStringIndex(bare(code, cSyntax), -1)) {
		if name, ok := renamed[code[at[0]:at[1]]]; ok {
			code = code[:at[0]] + name + code[at[1]:]
		}
	}
	return code
}

// javaClasses are the types that a source declares.
type javaClasses struct {
	// folders are the parts of the package's name.
	folders, all []string
	// public names the file, and main is the binary name of the class to start.
	public, main string
}

func outline(code string) (classes javaClasses) {
	code = bare(code, cSyntax)
	if line := javaPackage.FindStringSubmatch(code); line != nil {
		classes.folders = javaIdentifier.FindAllString(line[1], -1)
	}
	// open has an entry for each open brace: a type's name, or "".
	var open []string
	for _, match := range javaOutline.FindAllStringSubmatch(code, -1) {
		switch public, name := match[1] != "", match[2]; {
		case name != "":
			if public && len(open) == 0 {
				classes.public = name
			}
			classes.all, open = append(classes.all, name), append(open, name)
		case match[0] == "{":
			open = append(open, "")
		case match[0] == "}":
			open = open[:max(len(open)-1, 0)]
		default:
			if owner := strings.Join(open, "$"); classes.main == "" || owner == "Main" || owner == classes.public && classes.main != "Main" {
				classes.main = owner
			}
		}
	}
	return classes
}
