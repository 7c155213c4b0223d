import { CHECKED, pasteCode, textbook, visitCode } from './support/code.js';
import { expect, MARBLES, MOTION, STACKS, test } from './support/fixtures.js';
import { expectNoViolation } from './support/looks.js';
import { runUnderNode } from './support/node.js';

test.use(MOTION);

const panel = (page) => page.locator('.mistake-panel.trace');
const outcome = (page) => panel(page).getByRole('status');

async function openTrace(page, keys) {
  await visitCode(page, keys);
  await page.locator('#code-tab-trace').click();
  await panel(page).getByRole('combobox').selectOption('javascript');
  return panel(page).locator('pre').textContent();
}

async function comparePasted(page, text) {
  await panel(page).getByRole('textbox').fill(text);
  await panel(page).getByRole('button', { name: 'Compare these lines' }).click();
}

test('a fault outside the known list is located by the trace of a run', async ({ page }) => {
  const statement = await openTrace(page, { p: '17837', i: STACKS });
  const run = () => panel(page).getByRole('button', { name: 'Run and compare' }).click();
  // The group lands under the pieces that are there.
  const fault = [
    'for (const carried of group) {\n    pile[r][c].push(',
    'for (const carried of group.reverse()) {\n    pile[r][c].unshift(',
  ];
  await pasteCode(page, textbook('17837', 'javascript', fault));
  await run();
  await expect(outcome(page)).toContainText('printed no line that starts with @move', CHECKED);

  await pasteCode(page, textbook('17837', 'javascript', ['movePiece(p);', statement]));
  await run();
  await expect(outcome(page)).toContainText(/failed before it printed .* ReferenceError/);

  const names = 'const { r, c } = p, dir = pieces.map(({ d }) => d), pile = piles();';
  const piles = 'const piles = () => pile.map((row) => row.map((all) => all.map((one) => pieces.indexOf(one))));';
  const traced = ['movePiece(p);', `movePiece(p); { ${names} ${statement} }`];
  await pasteCode(page, `${piles}\n${textbook('17837', 'javascript', fault, traced)}`);
  await run();
  await expect(outcome(page)).toHaveText('Line 3 of the trace is the first that breaks the rules.');
  await expect(page.locator('#narration')).toContainText('First difference');
  await expect(page.locator('#timeline')).toHaveValue('3');
  await expect(page.locator('.comparison')).toContainText('should be 4 3 from the bottom up, but is 3 4');

  await expectNoViolation(page);
});

test('a pasted trace is played to its first wrong tilt, or to its win', async ({ page }) => {
  const statement = await openTrace(page, { p: '13460', i: MARBLES });
  const names = `const [dr, dc, rr, rc, br, bc, nrr, nrc, nbr, nbc] =
    [DR, DC, now.red.r, now.red.c, now.blue.r, now.blue.c, red.r, red.c, blue.r, blue.c];`;
  const printing = `{ ${names} ${statement} }`;
  const traced = [
    ['if (visited.has(', `${printing} if (visited.has(`],
    ['return now.tilts + 1;', `{ ${printing} return now.tilts + 1; }`],
  ];
  const traceOf = (...faults) => {
    const source = textbook('13460', 'javascript', ...traced, ...faults);
    return runUnderNode(source, MARBLES).stderr;
  };

  await comparePasted(page, traceOf());
  await expect(outcome(page)).toHaveText('Every line follows the rules.');
  await expect(page.locator('#narration')).toContainText('That wins');

  // The marble in front is the one that is put back.
  await comparePasted(page, traceOf(['red.distance > blue.distance', 'red.distance < blue.distance']));
  await expect(outcome(page)).toHaveAttribute('data-outcome', 'differs');
  await expect(page.locator('#narration')).toContainText('First difference');
  await expect(page.locator('.comparison')).toContainText(
    'Tilt 2, left, should leave red on (4, 2) and blue on (4, 3)',
  );
});

test('a line that cannot be played is pointed at, and the text is kept', async ({ page }) => {
  await openTrace(page, { p: '17837', i: STACKS });
  const right = 'turn 1 starts\n@move 1 1 3 3 1 4\n';
  for (const [line, message] of Object.entries({
    '@move 1 2 <b>': 'This line needs the turn',
    '@move 1 2 2 5 2 4': 'Row 2, column 5 is off the board',
    '@move 1 2 2 3 9 4': 'There is no piece 9',
  })) {
    await comparePasted(page, `${right}${line}\ndone`);
    await expect(outcome(page)).toContainText(message);
    await expect(outcome(page)).toContainText(`Trace line 3${line}`);
    await outcome(page).getByRole('button', { name: 'Show the line' }).click();
    const selected = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
    expect(await panel(page).getByRole('textbox').evaluate(selected)).toBe(line);
  }
  await page.locator('#language').click();
  await expect(outcome(page)).toContainText('9번 말은 없습니다');
  await page.locator('#language').click();
  await comparePasted(page, 'nothing of the kind');
  await expect(outcome(page)).toHaveText(/^No line here starts with @move\.\s*Nothing in this output could be/);
  await expect(page.locator('.comparison')).toBeHidden();
});

test('a result belongs to its run and its case', async ({ page }) => {
  await openTrace(page, { p: '17837', i: STACKS });
  const card = page.locator('.comparison');
  const run = async (source) => {
    await pasteCode(page, source);
    await panel(page).getByRole('button', { name: 'Run and compare' }).click();
  };
  const firstMove = 'console.error("@move 1 1 3 3 1 4");';

  await run(`${firstMove} missing();`);
  await expect(outcome(page)).toContainText(
    /The run failed: ReferenceError.*may be in a move that was not printed/,
    CHECKED,
  );
  await expect(card.locator('h3')).toHaveText('Your program’s moves before the run failed');
  await expect(card).not.toContainText('follow');

  await run(firstMove);
  await expect(card.locator('h3')).toHaveText('The printed moves follow the rules');
  await run('missing();');
  await expect(outcome(page)).toContainText('failed before it printed');
  await expect(card).toBeHidden();

  await comparePasted(page, '@move 1 1 3 3 1 4\n@move 1 4 1 1');
  await expect(card).toContainText('Turn 1: the program printed no line for piece 2 here.');

  // The case changes behind the panel's back, before the run has ended.
  const other = STACKS.replace(/^(\d+ \d+\n)\d/, (_, size) => `${size}2`);
  expect(other).not.toBe(STACKS);
  await pasteCode(page, firstMove);
  await page.evaluate((text) => {
    document.querySelector('.trace-controls .primary').click();
    document.getElementById('code-tab-result').click();
    const box = Object.assign(document.getElementById('input'), { value: text });
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }, other);
  await expect(card).toBeHidden();
  await expect(page.locator('#code-result')).toHaveAttribute('aria-busy', 'false');
  await page.locator('#code-tab-trace').click();
  await expect(outcome(page)).toBeEmpty();
  await expect(page.locator('#input')).toHaveValue(other);
  await expect(panel(page).getByRole('textbox')).toHaveValue(/@move 1 4 1 1/);
});
