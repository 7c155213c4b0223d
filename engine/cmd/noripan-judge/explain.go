package main

import (
	"context"

	"github.com/noripan/noripan/engine/internal/runner"
	"github.com/noripan/noripan/engine/internal/source"
)

var (
	explainHeading = text{EN: "Where to look", KO: "살펴볼 곳"}
	explainOffer   = text{
		EN: "Add --explain to search for the line with the fault. It runs altered copies of your program, not in a sandbox.",
		KO: "--explain을 붙이면 잘못된 줄을 찾아봅니다. 코드를 조금씩 바꾼 복사본을 샌드박스 없이 실행합니다.",
	}
	explainNeedsSource = text{
		EN: "--explain needs a source file in C, C++, Python, Java or JavaScript.",
		KO: "--explain은 C, C++, Python, Java, JavaScript 소스 파일에만 쓸 수 있습니다.",
	}
)

// hasSource reports whether the program's source can be altered.
func (f findings) hasSource() bool { return f.command == nil && source.Language(f.language).Known() }

// explain looks for the line behind a counterexample. It sets what was found so far even if it ends with an error.
func (f *findings) explain(ctx context.Context, program *runner.Program, bar *progressBar) error {
	if !f.IsExplainable() {
		return nil
	}
	f.code = program.Code()
	if err := f.follow(ctx, program, bar); err != nil {
		return err
	}
	return f.findFix(ctx, program, bar)
}

func (p printout) explanation() {
	switch {
	case !p.IsExplainable():
	case p.explains && !p.hasSource() && p.firstDifference() == nil:
		p.heading(explainHeading)
		p.say(explainNeedsSource)
	case p.explains:
		p.followedProgram()
		p.fix()
	case p.hasSource():
		p.heading(explainHeading)
		p.say(explainOffer)
	}
}
