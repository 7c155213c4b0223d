// Runs a program outside the page, as a user with another language would.

import { spawnSync } from 'node:child_process';

export function runUnderNode(source, input) {
  // Playwright forces colour, in which Node would print numbers.
  const env = { ...process.env, FORCE_COLOR: '0' };
  return spawnSync(process.execPath, ['--input-type=commonjs', '-e', source], { input, env, encoding: 'utf8' });
}
