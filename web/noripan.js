// Noripan's public JavaScript API. noripan.d.ts describes it.

import { Client } from './client/client.js';

/** @type {typeof import('./noripan.js').load} */
export async function load() {
  const client = new Client();
  await client.ask('problems');
  return {
    problems: async (options) => client.ask('problems', { lang: options?.lang }),
    solve: async (options) => {
      const { input, problem, lang } = options ?? {};
      return client.ask('solve', { problem, lang }, input ?? null);
    },
    steps: async (options) => {
      const { input, problem, lang, from, count } = options ?? {};
      return client.ask('steps', { problem, lang, from, count }, input ?? null);
    },
    generate: async (options) => {
      const { problem, seed = Math.floor(Math.random() * 2 ** 32), answer, lang } = options ?? {};
      return client.ask('generate', { problem, seed, answer: answer?.toString(), lang });
    },
    close: () => client.close(),
  };
}
