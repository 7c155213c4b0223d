package main

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a file must be left alone, since one save may be several writes.
const settle = 100 * time.Millisecond

var (
	watchNeedsSource = text{EN: "--watch takes a source file, not a command", KO: "--watch에는 명령이 아니라 소스 파일을 적어 주세요"}
	cannotWatch      = text{EN: "cannot watch %s: %v", KO: "%s 파일을 지켜볼 수 없습니다: %v"}
	outdated         = text{EN: "Saved again, so this check was stopped.", KO: "다시 저장되어 이번 채점은 중단했습니다."}
	waiting          = text{EN: "Save %s to check it again. Ctrl-C quits.", KO: "%s 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."}
)

// watch checks the source now and after every save, until ctx ends.
func (j job) watch(ctx context.Context, t *terminal) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	saves, err := savesOf(ctx, j.source)
	if err != nil {
		return t.fail(cannotWatch.With(j.source, err))
	}
	name := filepath.Base(j.source)
	past := &history{terminal: t}
	for ctx.Err() == nil {
		current, cancel := context.WithCancel(ctx)
		go func() {
			select {
			case <-saves:
			case <-current.Done():
			}
			cancel()
		}()
		t.warn("\n" + t.errScreen.paint(bold, "== "+name+", "+time.Now().Format(time.TimeOnly)+" =="))
		f := past.prepare(j).perform(current, t)
		switch {
		case current.Err() == nil:
			if err := f.write(t); err != nil {
				return err
			}
			past.compare(f)
			t.warn("\n" + t.errScreen.paint(faint, waiting.With(name).In(t.lang)))
		case ctx.Err() == nil:
			t.warn(outdated.In(t.lang))
		}
		<-current.Done()
	}
	return nil
}

// savesOf watches the file's folder, as many editors save by renaming a new file over the old one.
func savesOf(ctx context.Context, path string) (<-chan struct{}, error) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	saves := make(chan struct{}, 1)
	go func() {
		var settled <-chan time.Time
		for ctx.Err() == nil {
			select {
			case event := <-watcher.Events:
				// Windows and macOS may spell the name in another case than the user did.
				if strings.EqualFold(filepath.Base(event.Name), filepath.Base(path)) && event.Has(fsnotify.Write|fsnotify.Create) {
					settled = time.After(settle)
				}
			case err := <-watcher.Errors:
				// A save may be among the lost events.
				if errors.Is(err, fsnotify.ErrEventOverflow) {
					settled = time.After(settle)
				}
			case <-settled:
				select {
				case saves <- struct{}{}:
				default:
				}
			}
		}
	}()
	return saves, watcher.Add(filepath.Dir(path))
}
