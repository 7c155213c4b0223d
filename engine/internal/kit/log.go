package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

// A Rule is one kind of step.
type Rule struct {
	// ID is public: it is the step's move and rule.
	ID string
	// Name labels the filter that keeps these steps.
	Name text
	// Motion leads to the state after the step.
	Motion puzzle.Motion
	// Sentence has a fmt verb for each argument of Log.Step. It is also shown for a mistaken game, so
	// what a mistake may change belongs in an argument.
	Sentence text
}

// A Log is told what the rules do. Nearly every run wants only the answer, so its methods are
// cheap unless a step is being watched.
type Log struct {
	model *model
	state any
	// steps counts the steps that have ended. The run is stopped past limit.
	steps, limit int
	turn         int
	turnEnded    bool
	output       []int
	reason       text

	// record, if set, is told of every step.
	record func(*Rule)
	// saved, if set, is offered the state at the start of every turn.
	saved *checkpoints
	// pause is called after step number pauseAt, and returns false to stop the run. If drawing is set,
	// the step is described in sentence and frames.
	pause    func() bool
	pauseAt  int
	drawing  bool
	sentence text
	frames   []puzzle.Keyframe
	marks    []puzzle.Mark
	// wordsOnly leaves the frames out.
	wordsOnly bool
}

// A run is ended early by a panic with one of these.
type (
	stopped struct{}
	crash   struct{}
)

// Turn says that the next step starts a new turn.
func (l *Log) Turn() {
	if l.turnEnded = true; l.saved != nil {
		l.saved.offer(l)
	}
}

// Watching reports whether the step under way is being shown. Work that is only for the picture
// belongs under it, and must not change what later steps do or show.
func (l *Log) Watching() bool { return l.drawing && l.steps+1 == l.pauseAt }

// Mark adds marks to the step's next frame.
func (l *Log) Mark(marks ...puzzle.Mark) {
	if l.Watching() && !l.wordsOnly {
		l.marks = append(l.marks, marks...)
	}
}

// Frame shows the state as it is now, partway through a step.
func (l *Log) Frame(motion puzzle.Motion) {
	if l.Watching() && !l.wordsOnly {
		scene := l.model.scene(l.state)
		scene.Marks, l.marks = append(scene.Marks, l.marks...), nil
		l.frames = append(l.frames, puzzle.Keyframe{Motion: motion, Scene: scene})
	}
}

// Step ends a step. An argument is an int, a string, a Text, a Cell, a Direction or a Count.
func (l *Log) Step(rule *Rule, args ...any) {
	if l.Watching() {
		l.Frame(rule.Motion)
		l.sentence = l.model.say(rule.Sentence, args)
	}
	if l.turnEnded || l.turn == 0 {
		l.turn, l.turnEnded = l.turn+1, false
	}
	l.steps++
	if l.record != nil {
		l.record(rule)
	}
	if l.steps >= l.limit || l.steps == l.pauseAt && !l.pause() {
		panic(stopped{})
	}
}

// Print adds a line to the output.
func (l *Log) Print(n int) { l.output = append(l.output, n) }

// Because says why the answer is what it is. It takes arguments as Step does.
func (l *Log) Because(reason text, args ...any) {
	if l.record != nil {
		l.reason = l.model.say(reason, args)
	}
}

// Crash ends a mistaken game where a real program would crash.
func (l *Log) Crash() { panic(crash{}) }

type counted struct {
	n                          int
	englishNoun, koreanCounter string
}

// Count is puzzle.Count as an argument of Step. It costs nothing while nobody is watching.
func Count(n int, englishNoun, koreanCounter string) any {
	return counted{n, englishNoun, koreanCounter}
}

// say copies each argument by its type. Handing them on as they are would put them on the heap at
// every step of every run.
func (m *model) say(sentence text, args []any) text {
	copies := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case int:
			copies[i] = arg
		case string:
			copies[i] = arg
		case text:
			copies[i] = arg
		case puzzle.Cell:
			copies[i] = m.cellName(arg)
		case puzzle.Direction:
			copies[i] = arg.Name()
		case counted:
			copies[i] = puzzle.Count(arg.n, arg.englishNoun, arg.koreanCounter)
		default:
			panic("kit: an argument of the wrong type in: " + sentence.EN)
		}
	}
	return sentence.With(copies...)
}

func (m *model) cellName(c puzzle.Cell) text {
	return puzzle.Cell{Row: c.Row + m.Origin - 1, Col: c.Col + m.Origin - 1}.Name()
}

func (m *model) scene(state any) puzzle.Scene {
	scene := m.draw(state)
	scene.FromZero = m.Origin == 0
	return scene
}
