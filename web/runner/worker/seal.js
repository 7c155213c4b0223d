// Removes every global that could reach the network, stored data or another context.

/** JavaScript's built-ins and what Node also has. An allow-list keeps out whatever browsers add. */
const HARMLESS = new Set(
  `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape constructor
  decodeURI decodeURIComponent encodeURI encodeURIComponent Object Function Boolean Symbol Number BigInt Math Date
  String RegExp Array Map Set WeakMap WeakSet WeakRef FinalizationRegistry JSON Promise Proxy Reflect Iterator Intl
  Error AggregateError EvalError InternalError RangeError ReferenceError SuppressedError SyntaxError TypeError URIError
  ArrayBuffer DataView Atomics Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  BigInt64Array BigUint64Array Float16Array Float32Array Float64Array
  TextDecoder TextEncoder atob btoa console performance queueMicrotask structuredClone`.split(/\s+/),
);

/** @param {string[]} needed What a runtime cannot do without. */
export function seal(...needed) {
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!HARMLESS.has(name) && !needed.includes(name)) Reflect.deleteProperty(holder, name);
    }
  }
}
