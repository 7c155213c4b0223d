// Looks things up in a rising list of positions, which may hold a million.

/**
 * @param {Float64Array} positions
 * @param {number} position
 * @returns {number} How many of them are at or before it.
 */
export function countUpTo(positions, position) {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((positions[middle] ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Float64Array} positions
 * @param {number} position
 * @returns {[before: number | undefined, after: number | undefined]}
 */
export const neighbours = (positions, position) => [
  positions[countUpTo(positions, position - 1) - 1],
  positions[countUpTo(positions, position)],
];
