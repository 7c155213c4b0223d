//go:build !js

package runner

import (
	"os"
	"regexp"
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
	moodyNode = `const fs = require('fs');
const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => {
  const [what] = lines;
  if (what === 'state') {
    console.log(typeof leaked, [].last, fs.existsSync('litter'), require.main === module, process.exitCode, process.argv[1] === __filename);
    leaked = Array.prototype.last = 1;
    fs.writeFileSync('litter', '');
    process.on('exit', () => fs.writeSync(1, 'bye'));
    console.log = process.stdout.write = () => {};
    fs.closeSync(0);
  }
  if (what === 'unflushed') process.stdout.write('\0구슬\0');
  if (what === 'crash') (() => lines[1][0])();
  if (what === 'exit') {
    console.log(1);
    setTimeout(() => console.log('never'));
    try { process.exit(); } finally { console.log('nor this'); }
  }
  if (what === 'fail') process.exitCode = 3;
  if (what === 'thread') setTimeout(() => console.log('late', fs.readFileSync('/dev/stdin', 'utf8')), 50);
  while (what === 'spin');
  while (what === 'flood') console.log('x'.repeat(9999));
  if (what === 'id') console.log(process.pid);
});`
)

var nodeError = regexp.MustCompile(`TypeError.*\n.*a\.js:\d+`)

func TestAWarmRunEqualsAFreshOne(t *testing.T) {
	for name, code := range map[string]string{"Main.java": moodyJava, "a.py": moodyPython, "a.js": moodyNode} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := kept(t)(Build(t.Context(), saved(t, name, code)))
			id := "id\n" + strconv.Itoa(os.Getpid())
			if first := ran(t, p, id, patient); first.Stdout != ran(t, p, id, patient).Stdout && (name == "Main.java" || runtime.GOOS != "windows") {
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
				if name == "a.js" {
					// Node's own calls differ, and it quotes the line only for a process that ends.
					got.Stderr, want.Stderr = nodeError.FindString(got.Stderr), nodeError.FindString(want.Stderr)
				}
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
