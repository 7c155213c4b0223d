// Lists Node's API names, so that the runner can tell one that it does not implement from a typo.

import { EventEmitter } from 'node:events';
import { ReadStream, statSync, WriteStream } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

const require = createRequire(import.meta.url);

/** @param {object[]} objects */
function namesOf(...objects) {
  const names = new Set();
  for (let object of objects) {
    for (; object && object !== Object.prototype; object = Object.getPrototypeOf(object)) {
      if (object !== Function.prototype) for (const name of Object.getOwnPropertyNames(object)) names.add(name);
    }
  }
  return [...names].filter((name) => !name.startsWith('_')).sort();
}

/** @param {string} name */
function namesOfModule(name) {
  try {
    return namesOf(require(name));
  } catch {
    // Some builds of Node lack the inspector.
    return [];
  }
}

/** @returns {string} The source of node-names.js. */
export function listNodeNames() {
  const timer = setTimeout(() => {});
  const objects = {
    global: namesOf(globalThis),
    require: namesOf(require),
    Buffer: namesOf(Buffer),
    buffer: namesOf(Buffer.prototype),
    emitter: namesOf(EventEmitter.prototype),
    // Standard input and output are files or pipes.
    readable: namesOf(ReadStream.prototype, Socket.prototype),
    writable: namesOf(WriteStream.prototype, Socket.prototype),
    readline: namesOf(createInterface({ input: new PassThrough() })),
    stats: namesOf(statSync('.')),
    timer: namesOf(timer),
  };
  const names = [...builtinModules, 'node:test'];
  const modules = Object.fromEntries(names.map((name) => [name, namesOfModule(name)]));
  return `export const MODULES = ${JSON.stringify(modules)};\nexport const OBJECTS = ${JSON.stringify(objects)};\n`;
}
