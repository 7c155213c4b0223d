// Noripan's public JavaScript API. noripan.d.ts describes it.

import { Client } from './client/client.js';
import { checkOptions } from './client/options.js';

/** @type {typeof import('./noripan.js').load} */
export async function load() {
  const client = new Client();
  await client.ask('problems');
  return {
    problems: async (options) => client.ask('problems', checkOptions(options)),
    solve: async (options) => {
      const { input, ...fields } = checkOptions(options, 'input', 'problem');
      return client.ask('solve', fields, input);
    },
    steps: async (options) => {
      const { input, ...fields } = checkOptions(options, 'input', 'problem', 'from', 'count');
      return client.ask('steps', fields, input);
    },
    generate: async (options) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      return client.ask('generate', { seed, ...checkOptions(options, 'problem', 'seed', 'answer') });
    },
    close: () => client.close(),
  };
}
