// Node's fs, in which every file holds the input.

import { MODULES, OBJECTS } from '../../packages/node-names.js';
import { Buffer, textOf } from './buffer.js';
import { partial } from './missing.js';
import { Readable, Writable } from './streams.js';

/** @import { Run } from '../worker/run.js' */
/** @import { Loop } from './loop.js' */
/** @typedef {string | number} File A path or a descriptor. */

/**
 * @param {Run} run
 * @param {Loop} loop
 */
export function createFs(run, loop) {
  const content = Buffer.from(run.input);
  /** By descriptor. @type {{ offset: number, print?: (text: string) => void }[]} */
  const opened = [
    { offset: 0 },
    { offset: 0, print: (text) => run.print(text) },
    { offset: 0, print: (text) => run.printError(text) },
  ];

  /** @param {File} file */
  function open(file, flags = 'r') {
    if (typeof file === 'number') {
      const found = opened[file];
      if (!found) throw new Error('EBADF: bad file descriptor');
      return found;
    }
    if (/[wa]/.test(flags)) return { offset: 0, print: run.openToWrite(String(file)) };
    run.openToRead(String(file));
    return { offset: 0 };
  }

  /** @type {(file: { offset: number }, most?: number) => Buffer} */
  function take(file, most = content.length) {
    const bytes = Buffer.from(content.subarray(file.offset, file.offset + most));
    file.offset += bytes.length;
    return bytes;
  }

  /** @param {any} options */
  const encodingOf = (options) => (typeof options === 'string' ? options : options?.encoding);

  /** @type {(file: File, options?: unknown) => string | Buffer} */
  function readFileSync(file, options) {
    const bytes = take(open(file));
    return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
  }

  /** @type {(file: File, data: unknown) => number} */
  function writeFileSync(file, data) {
    const text = textOf(data);
    open(file, 'w').print?.(text);
    return Buffer.byteLength(text);
  }

  /** @type {(file: File, options?: unknown) => Readable} */
  function createReadStream(file, options) {
    const source = open(file);
    return new Readable(loop, () => take(source).toString()).setEncoding(encodingOf(options));
  }

  /** @type {(act: (...given: any[]) => unknown) => (...given: any[]) => void} */
  const withCallback =
    (act) =>
    (...given) => {
      const done = given.pop();
      loop.after(() => done(null, act(...given)));
    };
  const stat = () =>
    partial('fs.Stats', { size: content.length, isFile: () => true, isDirectory: () => false }, OBJECTS.stats);
  const promises = {
    readFile: async (/** @type {File} */ file, options = {}) => readFileSync(file, options),
    writeFile: async (/** @type {File} */ file, data = '') => void writeFileSync(file, data),
  };

  return {
    readFileSync,
    writeFileSync,
    createReadStream,
    appendFileSync: writeFileSync,
    readFile: withCallback(readFileSync),
    writeFile: withCallback(writeFileSync),
    statSync: stat,
    fstatSync: stat,
    // As on the judge, so that a program which checks for a local file falls back to standard input.
    existsSync: (/** @type {string} */ path) => path === '/dev/stdin',
    openSync: (/** @type {File} */ file, flags = 'r') => opened.push(open(file, flags)) - 1,
    closeSync() {},
    /** @type {(fd: number, into: Uint8Array, offset?: any, length?: number, position?: number | null) => number} */
    readSync(fd, into, offset = 0, length = undefined, position = null) {
      if (typeof offset === 'object') ({ offset = 0, length, position = null } = offset);
      const bytes = take(
        typeof position === 'number' && position >= 0 ? { offset: position } : open(fd),
        length ?? into.length - offset,
      );
      into.set(bytes, offset);
      return bytes.length;
    },
    /** @type {(fd: number, data: unknown, offset?: number, length?: number) => number} */
    writeSync: (fd, data, offset = 0, length = Infinity) =>
      writeFileSync(fd, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data),
    createWriteStream: (/** @type {string} */ path) => new Writable(loop, run.openToWrite(path)),
    promises: partial('fs.promises', promises, MODULES['fs/promises']),
  };
}
