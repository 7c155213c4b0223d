// Asks what a program printed for one input.

import { button, element } from '../lib/dom.js';
import { say } from './phrases.js';
import { copyButton } from './widgets.js';

export const LONGEST_OUTPUT = 10_000;

/** @param {string} got */
function errorOf(got) {
  if (!got) return say('typeOutput');
  return got.length > LONGEST_OUTPUT ? say('outputTooLong', { most: LONGEST_OUTPUT }) : '';
}

/** @param {(got: string) => void} onAnswer An empty output stands for a crash. */
export function createOutputForm(onAnswer) {
  const prompt = element('div', 'next-input');
  const caption = element('span', '');
  const field = Object.assign(element('textarea', 'field'), { rows: 1, spellcheck: false, autocapitalize: 'off' });
  const submit = element('button', 'action primary');
  const crashed = button('link', () => onAnswer(''));
  const form = element('form', 'printed-form', prompt, element('label', '', caption, field), submit, crashed);

  let submitsOnEnter = false;

  form.noValidate = true;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const got = field.value.trim();
    field.setCustomValidity(errorOf(got));
    if (field.reportValidity()) onAnswer(got);
  });
  field.addEventListener('input', () => field.setCustomValidity(''));
  field.addEventListener('keydown', (event) => {
    if (!submitsOnEnter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });

  /**
   * @param {string | undefined} input Left out for the case on the board.
   * @param {'findCandidates' | 'narrow' | 'saveChange'} action
   * @param {boolean} isOneLine Whether the problem's output is known to be a single line.
   */
  function ask(input, action, isOneLine) {
    submitsOnEnter = isOneLine;
    prompt.replaceChildren();
    if (input) {
      const title = element('strong', '', say('runNext'));
      prompt.append(element('div', 'heading', title, copyButton(say('copyInput'), input)), element('pre', '', input));
    }
    caption.textContent = say(input ? 'printedForNext' : 'printedForCase');
    submit.textContent = say(action);
    crashed.textContent = say('itCrashed');
  }
  return { form, field, ask };
}
