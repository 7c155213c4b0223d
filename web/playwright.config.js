import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/setup.js',
  projects: [
    { name: 'test', testMatch: '*.spec.js', fullyParallel: true },
    { name: 'bench', testMatch: '*.bench.js', timeout: 600_000 },
  ],
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, as no test is about speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1440, height: 900 }, locale: 'en-US' },
});
