import { containing, expect, test, testEndings, testHabits } from './support/runner.js';

test.use({ language: 'python' });

const SUM = '\nprint(sum(map(int, input().split())))\n';
const DEEP = 'import sys, functools\nsys.setrecursionlimit(10**6)\n';

testHabits({
  'input and exit': [`${SUM}exit()\nprint('more')`],
  quit: [`if __name__ == '__main__':\n  ${SUM.trim()}\n  quit(0)`],
  readline: [`import sys\ninput = sys.stdin.readline${SUM}`],
  'open(0) and open(1)': [`input = open(0).readline\nout = open(1, 'w')\nprint = lambda n: out.write(str(n))${SUM}`],
  'sys.stdin.buffer': [`from sys import stdin\ninput = stdin.buffer.read${SUM}`],
  '/dev/stdin': [`input = open('/dev/stdin').readline${SUM}`],
  'the input’s size': [`import os\ninput = lambda: os.read(0, os.fstat(0).st_size)${SUM}os._exit(0)`],
  'sys.stdin': [`import sys\nsys.stdin = open('입력.txt', 'r', encoding='cp949')${SUM}`, 'reads-file'],
  'a raw path': [String.raw`import sys; sys.stdin = open(r"C:\Users\me\input.txt")${SUM}`, 'reads-file'],
  'beside the source': [
    `import os, sys\nsys.stdin = open(f'{os.path.dirname(os.path.abspath(__file__))}/q.txt')${SUM}`,
    'reads-file',
  ],
  pathlib: [`from pathlib import Path\ninput = Path('in.txt').read_text${SUM}`, 'reads-file'],
  'an output file': [`import sys\nsys.stdout = open('out.txt', 'w')${SUM}`, 'writes-file'],
  'a new sys.stdout': [`import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')${SUM}`],
  'output at exit': [
    `import atexit, io, os, sys\nsys.stdout = kept = io.StringIO()\natexit.register(lambda: os.write(1, kept.getvalue().encode()))${SUM}`,
  ],
  'the usual modules': [
    `import bisect, collections.abc, copy, dataclasses, decimal, enum, heapq, itertools, math, pprint, queue, random, re, typing
@dataclasses.dataclass
class Marble: x: int
assert copy.deepcopy(Marble(1)) == Marble(1) and re.match('a+', 'a') and queue.Queue().empty()${SUM}`,
  ],
  'deep recursion': [`${DEEP}f = lambda n: n and 1 + f(n - 1)\nassert f(100000) == 100000${SUM}`],
  'deep cached recursion': [
    `${DEEP}@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nassert f(5000) == 5000${SUM}`,
  ],
  'a mark, CRLF and a coding line': [
    `\ufeff# -*- coding: cp949 -*-\nassert len('구슬') == 2  # 한글${SUM}`.replaceAll('\n', '\r\n'),
  ],
});

testEndings({
  'an exit code': ['import sys; sys.exit(3)', { ending: 'crashed', detail: 'exit code 3' }],
  'an error': [
    'print(1)\ndef tilt(board):\n    return board[5]\ntilt([])',
    {
      ending: 'crashed',
      line: 3,
      stdout: '1\n',
      detail: 'IndexError: list index out of range',
      stderr: expect.stringMatching(/^Traceback.*\n {2}File "main.py", line 4.*line 3, in tilt\n +return board\[5\]/s),
    },
  ],
  'the usual recursion limit': ['def f(): f()\nf()', { ending: 'crashed', detail: containing('RecursionError') }],
  // Only an interpreter that has survived can name the line.
  'an endless loop': ['print("so far")\nwhile True: pass', { ending: 'timed-out', stdout: 'so far\n', line: 2 }, 500],
  'endless output': ['while True: print("x" * 999)', { ending: 'flooded' }],
  threads: [
    'import threading\nthreading.Thread(target=print).start()',
    { ending: 'not-run', detail: containing('threads'), line: 2 },
  ],
  'a missing module': ['import numpy', { ending: 'not-run', detail: containing('numpy'), line: 1 }],
  'a loop inside C': ['sum(iter(int, 1))', { ending: 'timed-out' }, 500],
  'runaway memory': ['kept = []\nwhile True: kept.append([0] * 9999)', { ending: 'out-of-memory' }],
  'recursion through C': [
    `${DEEP}f = lambda n: n and max(map(f, [n - 1]))\nf(10**5)`,
    { ending: 'not-run', detail: containing('recursion'), stdout: '', line: 3 },
  ],
});

test('a typo is an error, and an unused import of what CPython 3.11 has is none', async ({ run }) => {
  const crashed = (detail) => ({ ending: 'crashed', detail: containing(detail), line: 2 });
  const lacks = (name) => ({ ending: 'not-run', detail: `the browser does not have ${name}`, line: 2 });
  for (const [source, expected] of [
    ['\nfrom collection import deque', crashed("ModuleNotFoundError: No module named 'collection'")],
    ['\nimport collections.abcd', crashed("No module named 'collections.abcd'")],
    ['\nfrom collections import dequeue', crashed("ImportError: cannot import name 'dequeue'")],
    ['\nimport winreg', crashed("No module named 'winreg'")],
    ['\nfrom asyncio.windows_events import NULL', crashed('ImportError: win32 only')],
    [
      'import turtle, tkinter.ttk as ttk, curses\nfrom turtle import right\nfrom tkinter import *',
      { ending: 'exited' },
    ],
    [
      'from cgitb import reset\nfrom lib2to3.pgen2 import token\nfrom re import T\nfrom ast import Num',
      { ending: 'exited' },
    ],
    ['from turtle import right\ndef right(): return 1\nassert right()', { ending: 'exited' }],
    ['from turtle import right\ntry: right(90)\nexcept: print(-1)', { ending: 'not-run', stdout: '' }],
    ['from turtle import right\nright(90)', lacks('turtle.right')],
    ['import turtle\nturtle.forward(1)', lacks('turtle.forward')],
    ['from turtle import *\nforward(1)', lacks('turtle')],
    ['\nforward(1)', crashed('NameError')],
    ['from re import T\n1 + T', lacks('re.T')],
    ['import signal\nsignal.alarm(1)', lacks('signal.alarm')],
  ]) {
    expect.soft(await run(source), source).toMatchObject({ results: [expected] });
  }
});

test('annotations are evaluated where CPython 3.11 evaluates them', async ({ run }) => {
  for (const [source, name] of [
    ['\ndef f(board: List[int]): pass', 'List'],
    ['def f(\n) -> Optional[int]: pass', 'Optional'],
    ['if True:\n  queue: Deque = []', 'Deque'],
    ['class Node:\n  def f(self, *, other: Node): pass', 'Node'],
    ['def f():\n  def g(*rest: Any): pass\nf()', 'Any'],
    ['def f():\n  class A: x: Set\nf()', 'Set'],
    ['def f():\n  board: List[int] = []\nf()'],
    ['def never():\n  def g(a: List): pass'],
    ['from __future__ import annotations\ndef f(a: List): pass'],
    ["def f(a: 'List', b: list[int] | None = None): pass\nassert __doc__ is None"],
  ]) {
    const crashed = { ending: 'crashed', detail: containing(`NameError: name '${name}' is not defined`), line: 2 };
    expect.soft(await run(source), source).toMatchObject({ results: [name ? crashed : { ending: 'exited' }] });
  }
});

test('a syntax error is located', async ({ run }) => {
  expect((await run('a = 1\nb = "구슬🔴" +* 2\n')).refusal).toMatchObject({
    kind: 'compile-error',
    places: [{ line: 2, column: 13, message: containing('SyntaxError') }],
  });
  expect((await run('if 1:\nprint()')).refusal.places).toMatchObject([
    { line: 2, message: containing('IndentationError') },
  ]);
});

test('nothing leaks from one run to the next', async ({ run }) => {
  const { results } = await run(
    `import builtins, collections, decimal, math, os, random, string, sys, textwrap
print('leak' in globals(), hasattr(builtins, 'leak'), math.pi, hasattr(collections.Counter, 'leak'), len(sys.path),
      sys.getrecursionlimit(), decimal.getcontext().prec, os.environ.get('LEAK'), 'leak' in sys.modules,
      textwrap.dedent(' a'), string.digits, input())
print(random.random(), file=sys.stderr)
leak = builtins.leak = math.pi = collections.Counter.leak = sys.modules['leak'] = textwrap.dedent = 1
sys.path.append('x'); sys.setrecursionlimit(50); decimal.getcontext().prec = 3; os.environ['LEAK'] = '1'
random.seed(1); del string.digits; sys.stdout.close(); os.close(0); os.close(1)
builtins.len = builtins.isinstance = builtins.print = sys.stdout = None`,
    ['in\nrest', 'in\nrest', 'in\nrest'],
  );
  expect(results[0]).toMatchObject({ ending: 'exited', stdout: containing('False False 3.14') });
  expect(results.map(({ stdout }) => stdout)).toEqual(Array(3).fill(results[0].stdout));
  expect(new Set(results.map(({ stderr }) => stderr)).size).toBe(3);
});
