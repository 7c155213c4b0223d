import { detectLanguage, LANGUAGE_IDS } from '../views/code/languages.js';
import { codeOf, editor, find, pasteCode, textbook, visitCode } from './support/code.js';
import { expect, MARBLES, test, visit } from './support/fixtures.js';

const CPP = '#include <cstdio>\nint main() {}\n';
const PYTHON = 'n = int(input())\nprint(n)\n';
const menu = (page) => page.locator('#code-language');

test('a language is told from its source', () => {
  for (const language of LANGUAGE_IDS) {
    for (const problem of [13460, 17837]) expect(detectLanguage(textbook(problem, language))).toBe(language);
  }
  for (const [source, language] of [
    ['print(-1)', 'python'],
    ['while True:\n\tpass', 'python'],
    ['# was: using namespace std; console.log(1)\nprint("std::")', 'python'],
    ['console.log(-1)', 'javascript'],
    ["import fs from 'fs'", 'javascript'],
    ['// print(n)\n#include<stdio.h>\nmain(){puts("-1");}', 'cpp'],
    ['class 구슬 { public static void main(String[] a) { System.out.print(1) } }', 'java'],
    ['x = 1', undefined],
  ]) {
    expect(detectLanguage(source), source).toBe(language);
  }
});

test('the editor turns to a picked problem without waiting for the engine', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  await pasteCode(page, PYTHON);
  const shownAtOnce = await page.locator('#problem').evaluate((problems) => {
    problems.value = '17144';
    problems.dispatchEvent(new Event('change'));
    return document.querySelector('.code-panel').textContent;
  });
  expect(shownAtOnce).toContain('Bring over my code for 13460');
});

test('each problem and language has a draft, which outlasts a crash', async ({ page, context }) => {
  await visitCode(page, { p: '13460' });
  await pasteCode(page, CPP);
  await pasteCode(page, PYTHON);
  await expect(menu(page)).toHaveValue('python');
  await page.locator('#problem').selectOption('17837');
  await expect(page.getByRole('button', { name: 'Bring over my code for 13460' })).toBeVisible();
  await editor(page).pressSequentially('console.log(2)');
  await expect(menu(page)).toHaveValue('javascript');

  // The first page is never told that it is being left.
  const next = await context.newPage();
  await visitCode(next, { p: '17837' });
  expect(await codeOf(next)).toBe('console.log(2)');
  await next.locator('#problem').selectOption('13460');
  await expect(menu(next)).toHaveValue('python');
  expect(await codeOf(next)).toBe(PYTHON);
  await menu(next).selectOption('cpp');
  expect(await codeOf(next)).toBe(CPP);
});

test('a draft that a paste replaced can be brought back, after a reload too', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  for (const source of [PYTHON, CPP, 'print(1)']) await pasteCode(page, source);
  await page.reload();
  await page.getByRole('button', { name: 'Bring back' }).click();
  expect(await codeOf(page)).toBe(PYTHON);
});

test('the menu overrules the detection', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  await pasteCode(page, 'print(1)');
  await menu(page).selectOption('javascript');
  await pasteCode(page, 'print(1)');
  await expect(editor(page)).toHaveText('print(1)');
  await expect(menu(page)).toHaveValue('javascript');
});

test('a solution is for the very problem, passes, and leaves the draft alone', async ({ page }) => {
  await visitCode(page, { p: '15644' });
  await pasteCode(page, 'console.log(1);');
  await page.locator('#code-solution').click();
  await expect(editor(page)).toContainText('15644');
  await editor(page).press('x');
  await expect(page.locator('#toasts')).toContainText('read-only');
  expect(await find(page)).toEqual(['AC', '']);
  await expect(page.locator('#verdict')).toContainText('textbook solution’s result, not your code’s');
  await page.locator('#code-solution').click();
  expect(await codeOf(page)).toBe('console.log(1);');
  await expect(page.locator('#verdict')).not.toHaveAttribute('data-verdict');
});

test('a file is read in any encoding, and one that is no program is refused', async ({ page }) => {
  const source = '# 답\nprint(1)\n';
  const open = (name, buffer) => page.locator('#code-file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await visitCode(page, { p: '13460' });
  for (const buffer of [
    Buffer.from('# \xb4\xe4\r\nprint(1)\r\n', 'latin1'),
    Buffer.from(`\ufeff${source}`),
    Buffer.from(`\ufeff${source}`, 'utf16le'),
  ]) {
    await pasteCode(page, CPP);
    await open('a.py', buffer);
    await expect(menu(page)).toHaveValue('python');
    expect(await codeOf(page)).toBe(source);
  }
  await open('a.py', Buffer.alloc(200_001, 'x'));
  await expect(page.locator('#toasts')).toContainText('too long');
  await open('a.out', Buffer.from('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0'));
  await expect(page.locator('#toasts')).toContainText('not a text file');
  expect(await codeOf(page)).toBe(source);
});

test('a check waits for the file that has just been opened', async ({ page }) => {
  await visitCode(page, { p: '13460' });
  await page.evaluate(() => {
    const [transfer, picker] = [new DataTransfer(), document.getElementById('code-file')];
    transfer.items.add(new File(['const = 1;'], 'a.js'));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change'));
    document.getElementById('find').click();
  });
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'CE');
});

test('a dropped source goes to the editor, and a dropped case to the input', async ({ page }) => {
  const drop = async (name, text) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    for (const type of ['dragover', 'drop']) await page.dispatchEvent('#board', type, { dataTransfer });
  };
  await visitCode(page, { p: '13460' });
  await drop('1.in', MARBLES);
  await drop('main.py', PYTHON);
  await expect(menu(page)).toHaveValue('python');
  await expect(page.locator('#drop')).toBeHidden();
  await expect(page.locator('#input')).toHaveValue(MARBLES);
  expect(await codeOf(page)).toBe(PYTHON);
});

test('what version 1 stored still opens', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('noripan.code-language.13460', '{"language":"python","version":1}');
    localStorage.setItem('noripan.code.13460.python', '{"text":"print(1)","earlier":"print(2)","version":1}');
    localStorage.setItem(
      'noripan.counterexamples.13460.python',
      '{"cases":[{"input":"3 5\\n#####\\n#ROB#\\n#####\\n","fails":true}],"suite":{"total":9,"run":9,"failed":2},"version":1}',
    );
  });
  await visitCode(page, { p: '13460' });
  await expect(editor(page)).toHaveText('print(1)');
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(editor(page)).toHaveText('print(2)');
  await page.locator('.kept button').click();
  await expect(page.locator('#input')).toHaveValue('3 5\n#####\n#ROB#\n#####\n');
  await expect(page.locator('#toasts')).toBeEmpty();
});

test('without the packages the tab says what to install, and recovers', async ({ page }) => {
  await page.route('**/packages/status.json', (route) => route.fulfill({ json: { state: 'missing' } }), { times: 1 });
  await page.goto('./#view=code');
  await expect(page.locator('#code-editor')).toContainText('Node');
  await page.locator('#code-editor').getByRole('button').click();
  await expect(editor(page)).toBeVisible();
});

test('a problem that is picked while the tab loads is the one that the program is for', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/code/view.js', (route) => held.then(() => route.continue()));
  await visit(page, { p: '13460', i: MARBLES, view: 'code' });
  await page.locator('#problem').selectOption('17837');
  release();
  await expect(page.locator('#reason')).toContainText('On turn');
  await expect(page.locator('#problem')).toHaveValue('17837');
  await pasteCode(page, CPP);
  await expect.poll(() => page.evaluate(() => localStorage['noripan.code.17837.cpp'])).toContain('cstdio');
});
