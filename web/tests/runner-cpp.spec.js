import { spawnSync } from 'node:child_process';
import { remarkOnIncludes } from '../runner/cpp/includes.js';
import { containing, expect, test, testHabits } from './support/runner.js';

test.use({ language: 'cpp' });
test.describe.configure({ timeout: 300_000 });

const MAIN = '#include <stdio.h>\nint main() {\n';
const SUM = 'int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }';

// Compiling takes seconds, so one source shows several habits.
testHabits({
  'freopen, a mark, CRLF and Hangul': [
    `\ufeff${MAIN}// 똠방각하\n${String.raw`freopen("C:\\Users\\나\\input.txt", "r", stdin);`} freopen("../out.txt", "w", stdout);${SUM}`.replaceAll(
      '\n',
      '\r\n',
    ),
    'reads-file',
    'writes-file',
  ],
  'a file only at home, long, and no return in what may be C': [
    `int f(int n) { if (n) return 1; }\n${MAIN}#if !defined(ONLINE_JUDGE) || !defined(BOJ)\nfreopen("input.txt", "r", stdin);\n#endif\nlong n = f(0);${SUM}`,
    'narrow-long',
    'no-return',
  ],
  'plain C': [
    `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nmain() { int *new = malloc(4); long long t = clock(); system("pause");${SUM}`,
  ],
  'bits/stdc++.h and ifstream': [
    String.raw`#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
int big[3000][3000];
struct P { int x; bool operator<(P &o) { return x < o.x; } } p[] = {{1}, {0}};
int main() { ios::sync_with_stdio(false); ifstream in(R"(D:\ps\1.txt)"); register int c = __gcd(4, 6); int a, b;
  try { in >> a >> b; } catch (...) {} char narrowed[] = {a}; big[a][b] = a; sort(p, p + 2); sort(big[a], big[a] + 3000);
  cout << big[a][2999] + p[0].x + b * c / 2; }`,
    'reads-file',
  ],
  'names that the headers take': [
    `#include <iostream>\nusing namespace std;\nint map[9], queue[9], count, size;\n#define TOP queue[size]
    int main() { cin >> map[0] >> TOP; cout << map[0] + TOP + (count ? 1 :count) + string().size(); }`,
    'name-clash',
  ],
  'C++20': [`#include <cstdio>\nconsteval int one() { return 1; }\nint main() {${SUM}`, 'needs-cpp20'],
  'emplace on a plain struct, missing headers, and main with no type': [
    `#include <queue>\nstruct P { int x, y; };\nmain() { std::queue<P> q; q.emplace(1, 2);${SUM}`,
    'missing-include',
    'needs-cpp20',
  ],
});

const printed = (stdout) => ({ ending: 'exited', stdout, line: undefined });

/** By the input that chooses it: a statement, and how it ends. Each stands on a line of its own. */
const FAULTS = [
  ['grid[1][n + 10] = 1;', { ending: 'out-of-bounds', detail: 'index 10 is out of bounds for int[10]' }],
  ['grid[-1LL * n][0] = 1;', { ending: 'out-of-bounds', detail: 'index -1 is out of bounds for int[4][10]' }],
  ['return list[n];', { ending: 'out-of-bounds', detail: containing('vector[] index out of bounds') }],
  ['return queue<int>().front();', { ending: 'out-of-bounds', detail: containing('empty') }],
  ['return list.at(n);', { ending: 'out-of-bounds', detail: containing('std::out_of_range') }],
  ['return list.data()[n * 90000000];', { ending: 'out-of-bounds', detail: containing('far outside') }],
  ['return 100 / grid[0][0];', { ending: 'crashed', detail: 'a division by zero' }],
  ['assert(n < 0); break;', { ending: 'crashed', stderr: containing('n < 0') }],
  ['throw n;', { ending: 'crashed', detail: 'an uncaught exception: int' }],
  ['return stoi("x");', { ending: 'crashed', detail: containing('invalid_argument') }],
  ['for (;;) list.push_back(n);', { ending: 'out-of-memory' }],
  ['for (;;) *(volatile char *)malloc(1 << 24) = 1;', { ending: 'out-of-memory' }],
  ['thread([] {}).join(); break;', { ending: 'not-run', detail: containing('threads') }],
  ['return deep(1e7);', { ending: 'not-run', detail: containing('recursion'), line: 4 }],
  ['return wide(1e7);', { ending: 'not-run', detail: containing('recursion'), line: 5 }],
  ['return widest(1e7);', { ending: 'not-run', detail: containing('recursion'), line: 6 }],
  ['return noisy(1e7);', { ending: 'not-run', detail: containing('recursion'), line: 8 }],
  ['return huge(grid[0][0]);', { ending: 'not-run', detail: containing('local variables'), line: 9 }],
  ['return partial(n);', { ending: 'crashed', detail: containing('without returning'), line: 10 }],
  ['cout << partial(-n); break;', { ending: 'exited', stdout: '1', line: undefined }],
  ['fill(&grid[0][0], &grid[4][0], 7); cout << grid[3][9]; break;', printed('7')],
  ['fill(grid[0], grid[0] + 40, 7); cout << grid[3][9]; break;', printed('7')],
  ['list[0] = 5; reverse(&list[0], &list[2]); cout << list[1]; break;', printed('5')],
  ['{ vector<int> rows[2]; sort(&rows[1][0], &(rows[1][rows[1].size()])); } break;', printed('')],
  ['{ map<int, int> m; int *p = &m[0]; *p = 3; cout << m[0]; } break;', printed('3')],
  ['for (int i = 0; i < 300; i++) list = vector<int>(1e6 + i, i); cout << list[9]; break;', printed('299')],
  ['fill(&grid[0][0], &grid[5][0], 7); break;', { ending: 'out-of-bounds', detail: containing('index 5') }],
  ['fill(&grid[0][0], &grid[4][1], 7); break;', { ending: 'out-of-bounds', detail: containing('index 4') }],
  ['reverse(&list[0], &list[3]); break;', { ending: 'out-of-bounds' }],
  ['{ vector<vector<int>> rows(1, list); cout << &rows[1][0]; } break;', { ending: 'out-of-bounds' }],
  ['scanf("%d", &grid[4][0]); break;', { ending: 'out-of-bounds' }],
  ['scanf("%d", &list[2]); break;', { ending: 'out-of-bounds' }],
  ['return n & list[2];', { ending: 'out-of-bounds' }],
  ['for (string s(999, 120);;) cout << s;', { ending: 'flooded', line: undefined }],
  ['exit(3);', { ending: 'crashed', detail: 'exit code 3', line: undefined }],
  ['cout << grid[3][3]++ << list[0]++; break;', { ending: 'exited', stdout: '00', line: undefined }],
  ['cout << grid[3][3]++ << list[0]++; break;', { ending: 'exited', stdout: '00', line: undefined }],
];

test('every fault is told apart, at its line', async ({ run }) => {
  const head = `#include <bits/stdc++.h>
using namespace std;
int grid[4][10]; vector<int> list_(2);
int deep(int n) { return n ? deep(n - 1) % 7 + deep(n / 9999999) : 1; }
int wide(int n) { volatile char room[9999]; room[n % 9999] = 1; return n ? wide(n - 1) + room[0] : 0; }
int widest(int n) { volatile char room[3 << 20]; room[n % 9999] = 1; return n ? widest(n - 1) + room[0] : 0; }
int noisy(int n) { cerr << n << endl;
  return n ? noisy(n - 1) % 7 + noisy(n / 9999999) : 1; }
[[gnu::noinline]] int huge(int n) { volatile char room[20 << 20]; room[n] = 1; return room[n]; }
int partial(int n) { if (n < 0) return 1; }
int main() { auto &list = list_; int n; cin >> n; if (n > 99) cin >> grid[0][0]; switch (n) {\n`;
  const source = `${head}${FAULTS.map(([statement], n) => `case ${n}: ${statement}\n`).join('')}} }`;
  const { refusal, results } = await run(source, Object.keys(FAULTS));
  expect(refusal).toBeUndefined();
  const brief = results.map((result) => ({ ...result, stdout: result.stdout.slice(0, 99) }));
  expect(brief).toMatchObject(FAULTS.map(([, expected], n) => ({ line: 12 + n, ...expected })));
});

test('an endless loop is stopped, and the next run works', async ({ run }) => {
  const { results } = await run(`${MAIN}puts("so far"); if (getchar() == 'x') for (;;); }`, ['x', 'y'], 2000);
  expect(results).toMatchObject([{ ending: 'timed-out', stdout: 'so far\n' }, { ending: 'exited' }]);
});

test('a throw that might be caught is not held against the program', async ({ run }) => {
  const { results } = await run('int main() {\ntry { throw 1; } catch (int) {} }');
  expect(results).toMatchObject([{ ending: 'not-run', detail: containing('caught'), line: 2 }]);
});

test('a compile error is located, even inside a header', async ({ run }) => {
  expect((await run(`${MAIN}/* 구슬 */ int a = b;\n}`)).refusal).toMatchObject({
    kind: 'compile-error',
    message: containing('main.cpp:3:'),
    places: [{ line: 3, column: 18, message: "use of undeclared identifier 'b'" }],
  });
  const { refusal } = await run('#include <algorithm>\nstruct P {} p[2];\nint main() {\nstd::max(p[0], p[1]); }');
  expect(refusal.places[0]).toMatchObject({ line: 4, message: containing('invalid operands') });
  expect((await run('int f(int); int main() { return f(1); }')).refusal).toMatchObject({ kind: 'compile-error' });
  expect((await run('int solution() { return 1; }')).refusal).toMatchObject({
    kind: 'compile-error',
    message: containing('main'),
  });
});

test('what only g++ has is no compile error', async ({ run }) => {
  expect((await run('#include <ext/rope>\nint main() {}')).refusal).toMatchObject({
    kind: 'not-run',
    message: containing('ext/rope'),
    places: [{ line: 1 }],
  });
});

test('only names that exist are excused, and they are quoted unchanged', async ({ run }) => {
  for (const [head, kind, text] of [
    ['#include <bits/stdc+.h>', 'compile-error', 'bits/stdc+.h'],
    ['#include <sys/tim.h>', 'compile-error', 'sys/tim.h'],
    ['#include <ext/pb_ds/assoc_container.h>', 'compile-error', 'assoc_container.h'],
    ['extern int total; int copy = total++;', 'compile-error', 'total'],
    ['#include <sys/mman.h>', 'not-run', 'not have sys/mman.h'],
    ['#include <csetjmp>', 'not-run', 'not have csetjmp'],
    ['#include <cstdio>\nFILE *file = tmpfile();', 'not-run', 'not have tmpfile'],
  ]) {
    const { refusal } = await run(`${head}\nnamespace cpp {}\nint main() {}`);
    expect(refusal, head).toMatchObject({ kind, message: containing(text) });
  }
});

test('a global is a compile error where g++ is sure to find it ambiguous', async ({ run }) => {
  // C++14 has no std::visit, so that one is no error.
  const { refusal } = await run(
    '#include <bits/stdc++.h>\nusing namespace std;\nint map[9], visit[9];\nint main() { visit[0] = 1;\nmap[0] = 1; }',
  );
  expect(refusal).toMatchObject({
    kind: 'compile-error',
    places: [{ line: 5, message: "reference to 'map' is ambiguous" }],
  });
});

test('a header is asked for exactly where g++ needs it', () => {
  test.skip(!process.env.CI && Boolean(spawnSync('g++').error), 'g++ is missing');
  for (const [headers, code, lines] of [
    [
      'iostream vector',
      'void f(vector<int> v) { memset(&v[0], 0, 4); if (v[0] && find(v.begin(), v.end(), 1) < v.end()) reverse(&v[0], &v[1]); }',
      '#include <cstring>, #include <algorithm>',
    ],
    ['queue', 'vector<int> v; int n = INT_MAX; tuple<int> t;', '#include <climits>, #include <tuple>'],
    ['memory.h cstdio', 'int a[1]; void f() { memset(a, 0, 4); printf("sort(a)"); } // sqrt(2)'],
    ['set', 'int find(int a) { return a ? find(0) : set<int>().count(1); } auto sort = [] {}; void f() { sort(); }'],
    [
      'cstdio',
      '\n#define pow(a) a\n#define UNUSED sqrt(2)\nconst int INT_MAX = 9; int map = pow(INT_MAX), b = map < 1;',
    ],
    ['random', 'double root = sqrt(2);'],
  ]) {
    const includes = headers.split(' ').map((header) => `#include <${header}>\n`);
    const source = `${includes.join('')}namespace std {} using namespace std; ${code}\n`;
    expect(remarkOnIncludes(source)[0]?.cause[1].lines, code).toBe(lines);
    const { status } = spawnSync('g++', ['-std=gnu++17', '-fsyntax-only', '-xc++', '-'], { input: source });
    expect(status, code).toBe(lines ? 1 : 0);
  }
});
