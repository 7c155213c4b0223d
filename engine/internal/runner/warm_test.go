//go:build !js

package runner

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// Each program does what its input says. On "state" it prints what earlier runs may have changed, and
// changes it.
const (
	moodyJava = `import java.io.*; import java.util.*;
		class Main {
			static int runs;
			static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
			public static void main(String[] args) throws Exception {
				switch (in.readLine()) {
				case "state":
					System.out.println(runs++ + " " + System.setProperty("a", "b") + new File("litter").createNewFile() + Locale.getDefault());
					Locale.setDefault(Locale.ITALY);
					in.close();
					System.out.close();
					System.setErr(null);
					break;
				case "unflushed": new PrintWriter(System.out).print(1); System.out.print("\0구슬\0"); break;
				case "crash": System.err.print("so far"); args[0] = "";
				case "exit": System.out.print(1); System.exit(0);
				case "fail": System.exit(3);
				case "thread": new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); System.out.print("late"); }).start(); break;
				case "spin": for (;;) runs++;
				case "flood": for (;;) System.out.print(new char[9999]);
				case "id": System.out.print(java.lang.management.ManagementFactory.getRuntimeMXBean().getName());
				}
			}
		}`
	moodyPython = `import collections, os, sys, threading, time
what = input()
if what == "state":
    print(hasattr(collections, "mark"), os.listdir().count("litter"), sys.getrecursionlimit(), __name__, sys.argv, "signal" in dir())
    collections.mark = open("litter", "w")
    sys.setrecursionlimit(5000)
if what == "unflushed":
    out = open(1, "w", closefd=False)
    out.write("\0구슬\0")
if what == "crash":
    (lambda: [][0])()
if what == "exit":
    print(1)
    exit()
if what == "fail":
    sys.exit(3)
if what == "thread":
    threading.Thread(target=lambda: (time.sleep(0.05), print("late"))).start()
while what == "spin":
    pass
while what == "flood":
    print("x" * 9999)
if what == "id":
    print(os.getppid() if os.getppid() != int(input()) else os.getpid())
`
)

func TestAWarmRunEqualsAFreshOne(t *testing.T) {
	for name, code := range map[string]string{"Main.java": moodyJava, "a.py": moodyPython} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := kept(t)(Build(t.Context(), saved(t, name, code)))
			id := "id\n" + strconv.Itoa(os.Getpid())
			if first := ran(t, p, id, patient); first.Stdout != ran(t, p, id, patient).Stdout && (name != "a.py" || runtime.GOOS != "windows") {
				t.Errorf("the second run did not use the process of the first: %+v", first)
			}
			fresh := map[string]Result{}
			for what := range strings.FieldsSeq("state state unflushed crash exit fail thread spin state flood state") {
				limit := patient
				if what == "spin" {
					limit = time.Second / 5
				}
				want, known := fresh[what]
				if !known {
					want, _ = p.RunFresh(t.Context(), what, limit)
					fresh[what] = want
				}
				got := ran(t, p, what, limit)
				if got.Ending != want.Ending || got.Cause != want.Cause || got.Stderr != want.Stderr || got.Ending != judge.Flooded && got.Stdout != want.Stdout {
					t.Errorf("%s: got %.300v, want %.300v", what, got, want)
				}
			}
		})
	}
}

func TestWhatAWarmProcessCannotRunGetsAFreshOne(t *testing.T) {
	p := kept(t)(Build(t.Context(), saved(t, "a.py", "import os\nprint(1, flush=True)\nif input() == 'abort': os.abort()")))
	want, _ := p.RunFresh(t.Context(), "abort", patient)
	if got := ran(t, p, "abort", patient); got.Ending != judge.Crashed || got.Cause != want.Cause {
		t.Errorf("a signal gave %+v", got)
	}
	p.warm.close()
	p.warm.argv[2] = "raise SystemExit"
	if got := ran(t, p, "go on", patient); got.Stdout != "1\n" || !p.warm.unfit {
		t.Errorf("with no server, got %+v", got)
	}
}
