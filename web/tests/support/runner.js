// Runs programs through web/runner. A worker's tests share one page, and so its loaded runtimes.

import { test as base, expect } from './fixtures.js';

export { expect };

export const PATIENT_MS = 60_000;

/** In the page: prepares a source and runs every input, in as many batches as that takes. */
export async function runInPage({ language, source, inputs, timeLimitMs }) {
  const { prepare } = await import(new URL('runner/runtime.js', location.href));
  const { word } = await import(new URL('runner/wording.js', location.href));
  const { program, refusal } = await prepare(language, source);
  if (refusal) return { refusal };
  const results = [];
  while (results.length < inputs.length) {
    results.push(...(await program.run(inputs.slice(results.length), { timeLimitMs })));
  }
  program.close();
  const worded = results.map(({ cause = '', ...result }) => ({ ...result, detail: word(cause) }));
  return { results: worded, notes: program.notes };
}

export const test = base.extend({
  sharedPage: async ({ profile }, use) => use(await profile.lastingPage()),
  language: [undefined, { option: true }],
  run: async ({ sharedPage, language }, use) => {
    const errors = [];
    const onError = (error) => errors.push(error.stack);
    sharedPage.on('pageerror', onError);
    await use((source, inputs = [''], timeLimitMs = PATIENT_MS) =>
      sharedPage.evaluate(runInPage, { language, source, inputs, timeLimitMs }),
    );
    sharedPage.off('pageerror', onError);
    expect(errors).toEqual([]);
  },
});

/** Each habit is a program that adds two numbers, and the codes of the notes that it earns. */
export function testHabits(habits) {
  for (const [name, [source, ...codes]] of Object.entries(habits)) {
    test(`works unchanged: ${name}`, async ({ run }) => {
      const { refusal, results, notes } = await run(source, ['1 2\n', '40 2\n']);
      expect(refusal).toBeUndefined();
      expect(results.map(({ ending, stdout, detail }) => [ending, stdout.trim(), detail])).toEqual([
        ['exited', '3', ''],
        ['exited', '42', ''],
      ]);
      expect(notes.map(({ code }) => code)).toEqual(codes);
    });
  }
}

/** Each is a source, what its result must hold, and perhaps a time limit. */
export function testEndings(endings) {
  for (const [name, [source, expected, timeLimitMs]] of Object.entries(endings)) {
    test(`ends as ${expected.ending}: ${name}`, async ({ run }) => {
      expect(await run(source, [''], timeLimitMs)).toMatchObject({ results: [expected] });
    });
  }
}

export const containing = (text) => expect.stringContaining(text);
