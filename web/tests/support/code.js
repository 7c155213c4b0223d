// What users do in Test my code, and programs to do it with.

import { readFileSync } from 'node:fs';
import { expect, visit } from './fixtures.js';

const FILES = { cpp: 'main.cpp', python: 'main.py', javascript: 'main.js', java: 'Main.java' };
const FAMILIES = { 13460: 'marble', 17837: 'stack' };

/** The first use of a language loads its runtime. */
export const CHECKED = { timeout: 240_000 };

/** A textbook program, with each [right, wrong] pair of texts exchanged. */
export function textbook(problem, language, ...faults) {
  const path = `../../../engine/internal/problems/${FAMILIES[problem]}/solutions/${FILES[language]}`;
  let source = readFileSync(new URL(path, import.meta.url), 'utf8');
  for (const [right, wrong] of faults) {
    expect(source).toContain(right);
    source = source.replace(right, wrong);
  }
  return source;
}

/** In C++ and JavaScript, for 13460. */
export const BOTH_FALL_WINS = ['if (inHole(blue)) continue;', 'if (inHole(blue) && !inHole(red)) continue;'];

export const editor = (page) => page.locator('#code-editor .cm-content');

export async function visitCode(page, keys) {
  await visit(page, { ...keys, view: 'code' });
  // On a second visit, the answer may still be the first one's.
  if (keys?.p) await expect(page.locator('#problem')).toHaveValue(String(keys.p));
  await expect(editor(page)).toBeVisible();
}

/** Pastes over the whole program, through the real clipboard. */
export async function pasteCode(page, source) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), source);
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+V');
}

/** The editor draws only the lines in sight, so the whole is read by copying it. */
export async function codeOf(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+C');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Presses Find a counterexample, and returns the verdict and the mistake. */
export async function find(page) {
  await page.locator('#find').click();
  const verdict = page.locator('#verdict[data-verdict]');
  await verdict.waitFor(CHECKED);
  return [await verdict.getAttribute('data-verdict'), await verdict.getAttribute('data-mistakes')];
}

export async function check(page, source) {
  await pasteCode(page, source);
  return find(page);
}
