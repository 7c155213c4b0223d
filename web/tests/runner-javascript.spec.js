import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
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
  'a table that is too large': [
    'Array.from({ length: 1e4 }, () => Array(1e5).fill(0));',
    { ending: 'out-of-memory', line: 1 },
  ],
  'a mapped table that is too large': [
    'Array(1e4).fill().map(() => new Int32Array(1e6));',
    { ending: 'out-of-memory', line: 1 },
  ],
  'deep recursion': ['\nconst f = (n) => n && 1 + f(n - 1);\nf(1e6);', { ending: 'not-run', line: 2 }],
  threads: ["require('child_process').exec('ls');", { ending: 'not-run', detail: containing('threads') }],
});

test('a part of Node that is missing is named, and is no fault', async ({ run }) => {
  for (const [source, name] of [
    ["try { require('fs').readdirSync('.'); } catch {}", 'fs.readdirSync'],
    ["import { Socket } from 'net'; new Socket();", 'net.Socket'],
    ["require('fs').promises.open('a');", 'fs.promises.open'],
    ['process.version.length;', 'process.version'],
    ["require.resolve('fs');", 'require.resolve'],
    ["require('fs').readFileSync(0).readUInt8(0);", 'Buffer.readUInt8'],
    ['Buffer.compare(Buffer.alloc(1), Buffer.alloc(1));', 'Buffer.compare'],
    ["Buffer.from('a').toString('hex');", 'Buffer (hex)'],
    ["Buffer.from('abc').indexOf('bc');", 'Buffer.indexOf'],
    ['process.stdin.pipe(process.stdout);', 'stream.Readable.pipe'],
    ['process.stdout.cork();', 'stream.Writable.cork'],
    ['process.stdin.setMaxListeners(0);', 'EventEmitter.setMaxListeners'],
    ["require('readline').createInterface(process.stdin).write('a');", 'readline.Interface.write'],
    ["require('fs').fstatSync(0).isFIFO();", 'fs.Stats.isFIFO'],
    ['setTimeout(() => {}).refresh();', 'Timeout.refresh'],
    ['new AbortController();', 'AbortController'],
  ]) {
    expect.soft(await run(`\n${source}`), source).toMatchObject({
      results: [{ ending: 'not-run', detail: `the browser does not have ${name}`, line: 2 }],
    });
  }
});

test('programs end as they do under Node', async ({ run }, testInfo) => {
  const twoLoops = `${READLINE}(async () => {
    for await (const line of rl) { console.log('first', line); break; }
    for await (const line of rl) console.log('second', line);
    for await (const line of rl) console.log('third', line);
  })();`;
  const file = testInfo.outputPath('main.js');
  // Without a type, Node tells a module by its syntax.
  writeFileSync(testInfo.outputPath('package.json'), '{}');
  for (const [source, error, input = 'a\nb\nc\n'] of [
    ['console.lg(1);', 'TypeError: console.lg is not a function'],
    ["require('fs').readFileSynk(0);", 'TypeError'],
    ['process.stdot.write("1");', 'TypeError'],
    ['process.stdout.wrte("1");', 'TypeError'],
    ['Buffer.form("1");', 'TypeError'],
    ["require('net').Sockt();", 'TypeError'],
    ["require('readLine');", "Error: Cannot find module 'readLine'"],
    ["require('lodash');", "Error: Cannot find module 'lodash'"],
    ["require('test');", "Error: Cannot find module 'test'"],
    ["console.log(1); import { readFileSynk } from 'fs';", 'SyntaxError: The requested module'],
    ['URLs.length;', 'ReferenceError: URLs is not defined'],
    ["const { exec } = require('child_process'), { it } = require('node:test'), { title } = require('process');"],
    ["import { exec } from 'child_process'; import cluster from 'cluster'; import 'os'; console.log(1);"],
    ["console.log(typeof process.browser, typeof console.lg); try { require('nothing'); } catch { console.log(2); }"],
    ["import fs from 'fs'; import { EOL as end } from 'os'; console.log(fs.readFileSync(0, 'utf8') + end);"],
    ["console.log(os.EOL, `\nimport a from 'b'\nimport('c')`); import os from 'os'"],
    ['export const a = 1; export default function f() {}\n[a].map(f); export { a as b }; console.log(a);'],
    ['export default { a: console.log(1) }'],
    ["const name = 'os'; import(name).then((os) => console.log(os.default.EOL));"],
    ['const module = 1; console.log(module);'],
    [twoLoops],
    [twoLoops, undefined, 'a\nb\nc'],
    ['let sum = 0; for (let i = 0; i < 300; i++) sum += new Int32Array(1e6).length; console.log(sum);'],
    ['console.log(Array.from({ length: 1500 }, () => Array(1e5).fill(0).length).length);'],
    [
      `const bytes = require('fs').readFileSync(0); bytes.slice(2).fill('x', 0, 1);
      console.log(bytes.indexOf('\\n'), bytes.includes('c'), bytes.toString('ascii'));`,
    ],
  ]) {
    writeFileSync(file, source);
    const env = { ...process.env, FORCE_COLOR: '0' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [file], { input, env, encoding: 'utf8' });
    expect.soft({ status, stderr }, source).toMatchObject(error ? { stderr: containing(error) } : { status: 0 });
    const expected = error ? { ending: 'crashed', detail: containing(error), line: 1 } : { ending: 'exited' };
    expect.soft(await run(source, [input]), source).toMatchObject({ results: [{ ...expected, stdout }] });
  }
});

test('a syntax error is located', async ({ run }) => {
  expect((await run('let a = 1;\nlet b = (a +;\n')).refusal).toMatchObject({
    kind: 'compile-error',
    places: [{ line: 2, column: 13, message: containing('SyntaxError') }],
  });
  expect((await run('if (1) {\n  f();\n\n')).refusal.places).toMatchObject([{ line: 2 }]);
  expect((await run("import fs from 'fs';\n\nlet let;")).refusal.places).toMatchObject([{ line: 3 }]);
  const extraBrace = 'function move() {\n  while (0) {\n  }}\n  return 1;\n}\nfunction bfs() {}\nconsole.log(bfs());\n';
  expect((await run(extraBrace)).refusal.places).toEqual([
    { line: 5, column: 1, message: "SyntaxError: Unexpected token '}'" },
  ]);
  expect((await run('}; {')).refusal.places).toMatchObject([{ line: 1, column: 1 }]);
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
