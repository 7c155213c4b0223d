// The settings for language, theme and speed, and saving them.

import { byId } from '../lib/dom.js';
import { keepTranslated, language, setLanguage } from '../lib/language.js';
import { storedRecord } from '../lib/storage.js';
import { SPEEDS } from '../player/player.js';

/** @import { Player } from '../player/player.js' */

/** @typedef {{ lang?: 'en' | 'ko', theme?: 'light' | 'dark', speed?: number }} Settings Unset means the default. */

/**
 * @template T
 * @param {unknown} value
 * @param {readonly T[]} allowed
 */
const oneOf = (value, allowed) => allowed.find((option) => option === value);

const otherLanguage = () => (language() === 'ko' ? 'en' : 'ko');

/**
 * @param {Player} player
 * @param {() => void} onLanguageChange
 */
export function attachSettings(player, onLanguageChange) {
  const stored = storedRecord(
    'noripan.settings',
    (record) =>
      /** @type {Settings} */ ({
        lang: oneOf(record.lang, ['en', 'ko']),
        theme: oneOf(record.theme, ['light', 'dark']),
        speed: oneOf(record.speed, SPEEDS),
      }),
  );
  /** @param {Settings} change Merged into what is stored, which another tab may have changed. */
  const save = (change) => stored.write({ ...stored.read(), ...change });
  const root = document.documentElement;

  const saved = stored.read() ?? {};
  let { theme, speed = 1 } = saved;
  setLanguage(saved.lang ?? (/^ko\b/i.test(navigator.language) ? 'ko' : 'en'));
  if (theme) root.dataset.theme = theme;
  player.setSpeed(speed);

  const languageButton = byId('language', HTMLButtonElement);
  keepTranslated(() => {
    languageButton.textContent = otherLanguage().toUpperCase();
  });
  languageButton.addEventListener('click', () => {
    const lang = otherLanguage();
    setLanguage(lang);
    save({ lang });
    onLanguageChange();
  });
  byId('theme', HTMLButtonElement).addEventListener('click', () => {
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    theme = root.dataset.theme = isDark ? 'light' : 'dark';
    save({ theme });
  });
  player.addEventListener('change', () => {
    if (player.speed === speed) return;
    speed = player.speed;
    save({ speed });
  });
}
