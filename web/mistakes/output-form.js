// Asks what a program printed for one input.

import { button, element } from '../lib/dom.js';
import { say } from './phrases.js';
import { copyButton, NO_OUTPUT } from './widgets.js';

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
  const silent = button('link', () => onAnswer(NO_OUTPUT));
  const form = element('form', 'printed-form', prompt, element('label', '', caption, field), submit, silent, crashed);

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
   * @param {{ multiline: boolean, mayBeEmpty: boolean }} [shape] Of the problem's output, once that is known.
   */
  function ask(input, action, shape) {
    submitsOnEnter = shape?.multiline === false;
    silent.hidden = !shape?.mayBeEmpty;
    silent.textContent = say('itPrintedNothing');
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
