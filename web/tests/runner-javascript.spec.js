import { execFileSync } from 'node:child_process';
import { containing, expect, test, testEndings, testHabits } from './support/runner.js';

test.use({ language: 'javascript' });
test.describe.configure({ mode: 'default' });

const SUM = "\nconsole.log(text.split(' ').map(Number).reduce((a, b) => a + b));\n";
const READLINE = "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });\n";
const reading = (file) => `const text = require('fs').readFileSync(${file}, 'utf8');${SUM}`;

testHabits({
  platform: [
    `const linux = process.platform === 'linux';
    const [text] = require('fs').readFileSync(linux ? '/dev/stdin' : './input.txt').toString().split(linux ? '\\n' : '\\r\\n');${SUM}`,
  ],
  'readline and exit': [`${READLINE}rl.on('line', (text) => {${SUM}process.exit(); console.log('more'); });`],
  'readline and close': [
    `${READLINE}let text; rl.on('line', (l) => { text = l; rl.close(); }).on('close', () => {${SUM}});`,
  ],
  'for await': [`${READLINE}(async () => { for await (const text of rl) {${SUM}} })();`],
  'an iterator of lines': [
    `${READLINE}const lines = rl[Symbol.asyncIterator](); (async () => { const text = (await lines.next()).value;${SUM}})();`,
  ],
  question: [`${READLINE}rl.question('', (text) => {${SUM}rl.close(); });`],
  'data and end': [`let text = ''; process.stdin.on('data', (d) => { text += d; }).on('end', () => {${SUM}});`],
  readSync: [
    `const fs = require('node:fs'), bytes = Buffer.alloc(99), text = bytes.toString('utf8', 0, fs.readSync(0, bytes));${SUM}`,
  ],
  'top-level return': [`${reading(0)}return;\nconsole.log('more');`],
  'exit inside try': [`try {${reading(0)}process.exit(0); } catch { console.log(-1); }`],
  __dirname: [reading("require('path').join(__dirname, '예제.txt')"), 'reads-file'],
  'a Windows path': [reading(String.raw`'C:\\ps\\input.txt'`), 'reads-file'],
  'dev/stdin': [reading("'./dev/stdin'")],
  imports: [
    `import fs, {\n readFileSync as read } from 'fs';\nimport * as os from "node:os"\nconst text = read(0, 'utf8') + os.EOL; await fs;${SUM}`,
  ],
  'import()': [`import('fs').then((fs) => { const text = fs.readFileSync(0, 'utf8');${SUM}});`],
  'a stray import': [`const { Socket } = require('dgram'), { count } = require('console');${reading(0)}`],
  'names that browsers take': [
    `name = [1]; location = 2; self = 3; close = 4; const process = 5;${reading('name[0] - 1')}`,
  ],
  'a mark, CRLF and Hangul': [`\ufeff#!/usr/bin/env node\n// 구슬 탈출\n${reading(0)}`.replaceAll('\n', '\r\n')],
});

testEndings({
  'an exit code': ['process.exitCode = 3;', { ending: 'crashed', detail: 'exit code 3' }],
  'an error': [
    'console.log(1);\nfunction tilt(board) {\n  return board[5][0];\n}\ntilt([]);',
    {
      ending: 'crashed',
      line: 3,
      stdout: '1\n',
      detail: containing('TypeError'),
      stderr: containing('tilt (main.js:3:'),
    },
  ],
  'an error in a listener': [`${READLINE}rl.on('close', () => nothing);`, { ending: 'crashed', line: 2 }],
  'a rejection': ['(async () => {\nawait 0;\nnull.x; })();', { ending: 'crashed', line: 3 }],
  'writing a number': ['\nprocess.stdout.write(1);', { ending: 'crashed', line: 2 }],
  'an endless loop': ['console.error("so far"); for (;;);', { ending: 'timed-out', stderr: 'so far\n' }, 2000],
  'endless timers': ['setInterval(() => {}, 5);', { ending: 'timed-out' }, 500],
  'endless output': ['for (;;) console.log("x".repeat(999));', { ending: 'flooded' }],
  'a long standard error': [
    'for (let i = 0; i < 9999; i++) console.error("x".repeat(999)); console.error("last");',
    { ending: 'exited', stderr: expect.stringMatching(/\n…\n[x\n]{1,20000}last\n$/) },
  ],
  'an endless queue': [
    'const queue = [{ board: Array(10).fill([..."#........#"]) }];\nfor (const { board } of queue) queue.push({ board: board.map((row) => [...row]) });',
    { ending: 'out-of-memory', line: 2 },
  ],
  'a long queue whose states share a board': [
    'const queue = [], board = Array(9999).fill(0); for (let i = 0; i < 1.5e6; i++) queue.push({ board, i });',
    { ending: 'exited' },
  ],
  'endless typed arrays': ['for (const kept = []; ; ) kept.push(new Int32Array(1e7));', { ending: 'out-of-memory' }],
  'deep recursion': ['\nconst f = (n) => n && 1 + f(n - 1);\nf(1e6);', { ending: 'not-run', line: 2 }],
  threads: ["require('worker_threads');", { ending: 'not-run', detail: containing('threads') }],
  'a missing module': ["try { require('lodash'); } catch {}", { ending: 'not-run', detail: containing('lodash') }],
  'a missing function': [
    "\nrequire('fs').readdirSync('.');",
    { ending: 'not-run', detail: containing('fs.readdirSync'), line: 2 },
  ],
});

test('a syntax error is located', async ({ run }) => {
  expect((await run('let a = 1;\nlet b = (a +;\n')).refusal).toMatchObject({
    kind: 'compile-error',
    places: [{ line: 2, column: 13, message: containing('SyntaxError') }],
  });
  expect((await run('if (1) {\n  f();\n\n')).refusal.places).toMatchObject([{ line: 2 }]);
  expect((await run("import fs from 'fs';\n\nlet let;")).refusal.places).toMatchObject([{ line: 3 }]);
});

test('output and its order are those of Node', async ({ run }) => {
  const source = `
    console.log(1, 'a', -0, 5n, null, undefined, [1, ['b', [2, [3]]]], { a: 1, 'b c': [] }, new Set([1]), new Map([[1, 'x']]));
    console.log('%d%% of %s', 5, 'it', 'more'); console.log(); console.log(new Int8Array(2), new (class Marble { x = 1; })());
    setTimeout(() => console.log('late'), 40); setTimeout(() => console.log('soon'), 1);
    clearTimeout(setTimeout(() => console.log('never')));
    Promise.resolve().then(() => console.log('promise')); process.nextTick(() => console.log('tick'));
    process.on('exit', () => process.stdout.write('끝'));
    for (const key in [7]) console.log(key);`;
  const { results } = await run(source);
  expect(results[0].stdout).toBe(
    execFileSync(process.execPath, ['-e', source], { encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } }),
  );
});

test('nothing leaks from one run to the next', async ({ run }) => {
  const look = `console.log(typeof leak, [].top, Math.max(1, 2), require('fs').mark === 1, process.env.A, ({}).x, [...[1]][0], Object.isFrozen(Set.prototype));`;
  const spoil = `leak = 1; Array.prototype.top = 1; Math.max = () => 0; require('fs').mark = 1; process.env.A = 1;
    Object.prototype.x = 1; setTimeout(() => console.log('late'), 9); Promise.resolve().then(() => { leak = 2; });`;
  for (const worse of ['', 'Object.freeze(Set.prototype);', 'delete Array.prototype.push; JSON = null;']) {
    const { results } = await run(`${look}${spoil}${worse}process.exit();`, ['', '', '']);
    expect(results.map(({ stdout }) => stdout)).toEqual(
      Array(3).fill('undefined undefined 2 false undefined undefined 1 false\n'),
    );
  }
});
