import { containing, expect, test, testHabits } from './support/runner.js';

test.use({ language: 'cpp' });
test.describe.configure({ mode: 'default', timeout: 300_000 });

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
  'a file only at home, long, and no return': [
    `int f() {}\n${MAIN}#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\nlong n = f();${SUM}`,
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
  'C++20': [`#include <cstdio>\nconsteval int one() { return 1; }\nint main() {${SUM}`],
});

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
int main() { auto &list = list_; int n; cin >> n; if (n > 99) cin >> grid[0][0]; switch (n) {\n`;
  const source = `${head}${FAULTS.map(([statement], n) => `case ${n}: ${statement}\n`).join('')}} }`;
  const { refusal, results } = await run(source, Object.keys(FAULTS));
  expect(refusal).toBeUndefined();
  const brief = results.map((result) => ({ ...result, stdout: result.stdout.slice(0, 99) }));
  expect(brief).toMatchObject(FAULTS.map(([, expected], n) => ({ line: 7 + n, ...expected })));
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
