// The numbers that the chosen tool puts down, such as an amount to paint.

import { element } from '../../lib/dom.js';

/** @import { Setting, Tool } from '../../client/protocol-edit.js' */

export class Settings {
  root = element('div', 'edit-settings');
  /** @type {Tool | undefined} */
  #tool;
  /** @type {Map<string, number[]>} By the tool's id. */
  #chosen = new Map();

  /** @returns {number[]} */
  get values() {
    return this.#tool ? (this.#chosen.get(this.#tool.id) ?? this.#tool.settings.map(({ usual }) => usual)) : [];
  }

  /** @param {Tool | undefined} tool */
  show(tool) {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.root.replaceChildren(...(tool?.settings.map((setting, i) => this.#field(tool, setting, i)) ?? []));
  }

  forget() {
    this.#chosen.clear();
  }

  /**
   * @param {Tool} tool
   * @param {Setting} setting
   * @param {number} index
   */
  #field(tool, { name, least, most, only }, index) {
    const control = only
      ? element('select', '', ...only.map((value) => new Option(String(value))))
      : Object.assign(element('input', ''), { type: 'number', min: String(least), max: String(most) });
    control.value = String(this.values[index]);
    control.addEventListener('input', () => {
      const value = Math.max(least, Math.min(most, Math.round(Number(control.value))));
      this.#chosen.set(tool.id, this.values.with(index, value));
    });
    // Once the typing is over, the field shows the value that is really used.
    control.addEventListener('change', () => {
      control.value = String(this.values[index]);
    });
    return element('label', '', name, control);
  }
}
