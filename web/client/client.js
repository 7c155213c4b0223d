// The engine's client, used by both the page and noripan.js.

import { startThread } from './thread.js';

/** @import { Report, Results } from './protocol.js' */
/** @import { Thread } from './thread.js' */

/**
 * @typedef {{ header: Record<string, unknown>, input: string, result: any }} KnownReply
 *
 * @typedef {{ thread?: Thread, ready: boolean, held?: string }} Engine
 *
 * @typedef {object} Call
 * @property {Uint8Array} request
 * @property {{ input: string, first: () => Uint8Array }} [held] A large input. The request leaves it out.
 * @property {unknown} lang
 * @property {boolean} retried
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Errors that happen outside the engine, in English and Korean. */
const FAILURES = {
  'bad-request': ['the request holds a value that cannot be sent', '요청에 보낼 수 없는 값이 들어 있습니다'],
  closed: ['the engine has been closed', '엔진이 이미 닫혔습니다'],
  'engine-unavailable': [
    'the engine could not be loaded; check your connection and try again',
    '엔진을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요',
  ],
  'engine-crashed': ['the engine stopped on this request', '이 요청을 처리하다 엔진이 멈췄습니다'],
};

/**
 * @param {keyof typeof FAILURES} code
 * @param {unknown} lang
 * @param {{ cause?: unknown, words?: string[] }} [detail] The platform's own error stays out of the message.
 */
export function failure(code, lang, { words = FAILURES[code], ...options } = {}) {
  const korean = typeof lang === 'string' && /^ko([-_.@]|$)/i.test(lang);
  return Object.assign(new Error(words[korean ? 1 : 0], options), { code, errors: [], cases: [] });
}

/** The engine remembers an input this long, as a replay asks about it again for every page. */
const HELD_LENGTH = 20_000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {{ op: string, lang?: string, held?: string }} header
 * @param {string | Uint8Array} input
 */
function encodeRequest(header, input) {
  try {
    const head = encoder.encode(`${JSON.stringify(header)}\n`);
    const body = typeof input === 'string' ? encoder.encode(input) : input;
    const request = new Uint8Array(head.length + body.length);
    request.set(head);
    request.set(body, head.length);
    return request;
  } catch (cause) {
    throw failure('bad-request', header.lang, { cause });
  }
}

/** @type {(a: Record<string, unknown>, b: Record<string, unknown>) => boolean} */
const isSameHeader = (a, b) => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** @type {(engine: Engine, call: Call) => void} */
function send(engine, { request, held }) {
  engine.thread?.send(held && held.input !== engine.held ? held.first() : request);
  if (held) engine.held = held.input;
}

/** Starts the engine when it is needed, and again if it dies. */
export class Client {
  /** @type {Call[]} Oldest first, which is the order of the replies. */
  #calls = [];
  /** @type {Engine | undefined} */
  #engine;
  #closed = false;
  #known;

  /** @param {KnownReply[]} [known] These requests are answered without the engine. */
  constructor(known = []) {
    this.#known = known;
  }

  /**
   * @template {keyof Results} Op
   * @param {Op} op
   * @param {{ lang?: string } & Record<string, unknown>} [fields]
   * @param {string | Uint8Array} [input]
   * @returns {Promise<Results[Op]>}
   */
  ask(op, fields = {}, input = '') {
    return new Promise((resolve, reject) => {
      const { lang } = fields;
      if (this.#closed) throw failure('closed', lang);
      const header = { ...fields, op };
      const known = this.#known.find((reply) => reply.input === input && isSameHeader(reply.header, header));
      if (known) return resolve(structuredClone(known.result));
      const isLarge = typeof input === 'string' && input.length >= HELD_LENGTH;
      const request = isLarge ? encodeRequest({ ...header, held: 'same' }, '') : encodeRequest(header, input);
      const held = isLarge ? { input, first: () => encodeRequest({ ...header, held: 'new' }, input) } : undefined;
      const call = { request, held, lang, retried: false, resolve, reject };
      this.#calls.push(call);
      this.#engine?.thread?.setBusy(true);
      if (this.#engine?.ready) send(this.#engine, call);
      else if (!this.#engine) this.#start();
    });
  }

  close() {
    this.#closed = true;
    this.#stop();
    for (const call of this.#calls.splice(0)) call.reject(failure('closed', call.lang));
  }

  async #start() {
    /** @type {Engine} */
    const engine = { ready: false };
    this.#engine = engine;
    /** @param {Report} report */
    const receive = (report) => {
      if (this.#engine === engine) this.#receive(report, engine);
    };
    try {
      engine.thread = await startThread(receive);
      if (this.#engine !== engine) engine.thread.stop();
    } catch (error) {
      receive({ died: String(error) });
    }
  }

  #stop() {
    this.#engine?.thread?.stop();
    this.#engine = undefined;
  }

  /**
   * @param {Report} report
   * @param {Engine} engine
   */
  #receive(report, engine) {
    if ('died' in report) {
      this.#recover(report.died, engine.ready);
    } else if ('ready' in report) {
      engine.ready = true;
      for (const call of this.#calls) send(engine, call);
    } else {
      const { result, error } = JSON.parse(decoder.decode(report.reply));
      const call = this.#calls.shift();
      engine.thread?.setBusy(this.#calls.length > 0);
      if (error) call?.reject(Object.assign(new Error(error.message), error));
      else call?.resolve(result);
    }
  }

  /**
   * Retries the current request once only, so that one which crashes the engine cannot do so for ever.
   * @param {string} cause
   * @param {boolean} hadStarted
   */
  #recover(cause, hadStarted) {
    this.#stop();
    const [current] = this.#calls;
    if (!hadStarted) {
      for (const call of this.#calls.splice(0)) call.reject(failure('engine-unavailable', call.lang, { cause }));
    } else if (current?.retried) {
      this.#calls.shift();
      current.reject(failure('engine-crashed', current.lang, { cause }));
    } else if (current) {
      current.retried = true;
    }
    if (this.#calls.length > 0) this.#start();
  }
}
