package main

import (
	"context"
	"math"
	"net/url"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type checkCommand struct {
	Problem   string   `short:"p" placeholder:"ID" help:"${checkID}"`
	Watch     bool     `help:"${watch}"`
	JSON      bool     `name:"json" help:"${json}"`
	Explain   bool     `help:"${explain}"`
	Input     string   `placeholder:"FILE" help:"${input}"`
	Site      string   `placeholder:"URL" help:"${site}"`
	TimeLimit string   `placeholder:"SECONDS" help:"${timeLimit}"`
	Program   []string `arg:"" optional:"" name:"source" help:"${program}"`
}

// exitRejected is for every verdict against the program.
const exitRejected = 1

var (
	oneProgram = text{
		EN: "give one source file, or -- and a command",
		KO: "소스 파일 하나를 적거나, -- 뒤에 실행할 명령을 적어 주세요",
	}
	badTimeLimit = text{
		EN: "--time-limit takes seconds above 0, such as 2 or 0.5, not %q",
		KO: "--time-limit에는 2나 0.5처럼 0보다 큰 초를 적어 주세요. %q 값은 쓸 수 없습니다",
	}
	badSite = text{
		EN: "--site takes an address that starts with http:// or https://, not %q",
		KO: "--site에는 http:// 또는 https://로 시작하는 주소를 적어 주세요. %q 값은 쓸 수 없습니다",
	}
)

func (c checkCommand) Run(t *terminal, parsed *kong.Context) error {
	j, err := c.job(t, parsed.Args)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), append(hangUps, os.Interrupt, syscall.SIGTERM)...)
	defer stop()
	if j.watches {
		return j.watch(ctx, t)
	}
	f := j.perform(ctx, t)
	if err := f.write(t); err != nil {
		return err
	}
	switch f.Verdict {
	case judge.Accepted:
		return nil
	case judge.Unjudged:
		return exitCode(exitBadInput)
	default:
		return exitCode(exitRejected)
	}
}

func (f findings) write(t *terminal) (err error) {
	if f.asJSON {
		err = f.writeJSON(t)
	} else {
		f.writeText(t)
	}
	for _, note := range f.notes {
		t.note(note)
	}
	if f.obstacle != (text{}) {
		t.warn("noripan-judge: " + f.obstacle.In(t.lang))
	}
	return err
}

// job validates the flags, before anything is compiled.
func (c checkCommand) job(t *terminal, args []string) (j job, err error) {
	j.asJSON, j.watches, j.explains = c.JSON, c.Watch, c.Explain
	// The parser drops the dashes, but they tell a command from a source.
	switch dashes := slices.Index(args, "--"); {
	case dashes < 0 && len(c.Program) == 1:
		j.source = c.Program[0]
	case dashes >= 0 && len(c.Program) > 0 && len(c.Program) == len(args[dashes+1:]):
		j.command = args[dashes+1:]
	default:
		return j, t.fail(badUsage.With(oneProgram))
	}
	if j.watches && j.source == "" {
		return j, t.fail(watchNeedsSource)
	}
	if c.Problem == "" {
		var note paste.Note
		if c.Problem, note, err = inferProblem(t, j.source); err != nil {
			return j, err
		}
		j.flagNotes = append(j.flagNotes, note)
	}
	if j.family, j.problem, err = (target{c.Problem}).lookup(t); err != nil {
		return j, err
	}
	var ok bool
	if j.limit, ok = parseSeconds(c.TimeLimit); !ok {
		return j, t.fail(badTimeLimit.With(c.TimeLimit))
	}
	if j.site, ok = parseSite(c.Site); !ok {
		return j, t.fail(badSite.With(c.Site))
	}
	if c.Input != "" {
		err = input{c.Problem, c.Input}.eachCase(t, func(entry paste.Entry, _ paste.Result) { j.only = append(j.only, entry.Case) })
	}
	return j, err
}

// A job is one check, as the flags ask for it.
type job struct {
	family  *puzzle.Family
	problem *puzzle.Problem
	// Either source or command is set.
	source  string
	command []string
	only    []puzzle.Case
	// first is tried before the suite.
	first []puzzle.Case
	// before, if set, is called as soon as the program is built.
	before                    func(context.Context, examination)
	asJSON, watches, explains bool
	// flagNotes say what was assumed in place of a flag.
	flagNotes []paste.Note
	// limit is 0 for the judge's own.
	limit time.Duration
	site  string
}

// caseOf is for the inputs of a check, which are valid.
func (j job) caseOf(input string) puzzle.Case {
	return paste.Read([]byte(input), []*puzzle.Family{j.family}, paste.ProblemChoice{Problem: j.problem})[0].Case
}

// parseSeconds also accepts a unit, as in 500ms. An empty flag gives 0.
func parseSeconds(flag string) (time.Duration, bool) {
	if _, err := strconv.ParseFloat(flag, 64); err == nil {
		flag += "s"
	}
	limit, err := time.ParseDuration(flag)
	return min(limit, math.MaxInt64/2), flag == "" || err == nil && limit > 0
}

// parseSite returns the address up to where a link's # goes.
func parseSite(flag string) (string, bool) {
	if flag == "" {
		return defaultSite, true
	}
	site, err := url.Parse(flag)
	if err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
		return "", false
	}
	if site.Fragment = ""; !strings.HasSuffix(site.Path, ".html") {
		site = site.JoinPath("/")
	}
	return site.String(), true
}
