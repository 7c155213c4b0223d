// Loaded before a user's program, which then sees Linux and a working /dev/stdin on every system.
const fs = require('node:fs');
const os = require('node:os');

// Every run's folder holds the input under this name.
const input = require('node:path').resolve('input.txt');

for (const [owner, names] of [
  [fs, ['readFileSync', 'readFile', 'openSync', 'open', 'createReadStream', 'existsSync', 'statSync']],
  [fs.promises, ['readFile', 'open']],
]) {
  for (const name of names) {
    const original = owner[name];
    owner[name] = (path, ...rest) => original(path === '/dev/stdin' ? input : path, ...rest);
  }
}

Object.defineProperty(process, 'platform', { value: 'linux' });
Object.defineProperty(os, 'EOL', { value: '\n' });
os.platform = () => 'linux';
os.type = () => 'Linux';

// The judge's output is a file, so a write never waits in a queue, as it may for a full pipe.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
