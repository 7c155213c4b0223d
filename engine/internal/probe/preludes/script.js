// Goes after the program. It is hoisted, so it keeps its state on itself.
// biome-ignore lint/correctness/noUnusedVariables: the probes call it.
function $noripan(site, names, read) {
  // The program may have its own Map, Set or process.
  const { Map: Dictionary, Set: Bag, process } = globalThis;
  $noripan.state ??= { known: new Dictionary(), costs: new Dictionary(), statements: 0, sent: 0, work: 0 };
  const { state } = $noripan;
  if (state.stopped) return;
  const [DEEPEST, MOST_FIELDS] = [5, 12];
  let room;

  const list = (items, depth) => {
    let text = '[';
    let count = 0;
    for (const item of items) {
      if (count++ === LONGEST) return `${text}~]`;
      text += `${show(item, depth)} `;
    }
    return `${text}]`;
  };
  const show = (value, depth) => {
    room -= 2;
    if (Number.isSafeInteger(value) || typeof value === 'boolean') return `${Number(value)}`;
    if (typeof value === 'string') {
      const code = (char) => (char >= '0' && char <= '9' ? Number(char) : char.charCodeAt(0));
      return list(Array.from(value.slice(0, LONGEST + 1), code), depth);
    }
    if (!value || typeof value !== 'object' || depth === DEEPEST || room < 0) return '_';
    if (Array.isArray(value) || value instanceof Bag || ArrayBuffer.isView(value)) return list(value, depth + 1);
    const entries = value instanceof Dictionary ? [...value] : Object.entries(value);
    if (value instanceof Dictionary || entries.every(([key]) => /^\d+$/.test(key))) {
      const keyOf = (key) => show(Number.isNaN(Number(key)) ? key : Number(key), depth + 1);
      return `(${entries.map(([key, item]) => `${keyOf(key)} ${show(item, depth + 1)}`).join(' ')})`;
    }
    if (entries.length > MOST_FIELDS || !entries.every(([key]) => /^\w+$/.test(key))) return '_';
    return `{${entries.map(([key, item]) => `${key}:${show(item, depth + 1)}`).join(' ')}}`;
  };

  let reports = '';
  try {
    read().forEach((value, i) => {
      const name = names[i];
      let cost = state.costs.get(name) ?? 0;
      if (cost >= MOST_VARIABLE_BYTES) return;
      room = MOST_VALUE_BYTES;
      const text = show(value, 0);
      // Building text costs far more here than in compiled code.
      state.work += 4 * text.length;
      if (state.known.get(name) === text) return;
      cost += room < 0 ? MOST_VARIABLE_BYTES : text.length;
      state.known.set(name, text);
      state.costs.set(name, cost);
      reports += `\x1e${name}=${cost < MOST_VARIABLE_BYTES ? text : '!'}\n`;
    });
  } catch {
    // A function was called before a variable above it was declared, and so has not changed it.
  }
  reports += `\x1e${site}\n`;
  state.sent += reports.length;
  state.stopped = ++state.statements > MOST_STATEMENTS || state.sent > MOST_BYTES || state.work > MOST_WORK;
  process.stderr.write(state.stopped ? `${reports}\x1e!\n` : reports);
  if (state.stopped && QUITS) process.exit(0);
}
