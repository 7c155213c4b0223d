// 17837: play the game as written, keeping a pile of pieces for every cell.
const LIMIT = 1000;
const RED = 1;
const BLUE = 2;
const DR = [0, 0, -1, 1]; // right, left, up, down: the input's order
const DC = [1, -1, 0, 0];
const OPPOSITE = [1, 0, 3, 2];

const lines = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const [[n, k], ...rows] = lines.map((line) => line.trim().split(' ').map(Number));
const color = rows.slice(0, n);
const pieces = rows.slice(n).map(([r, c, d]) => ({ r: r - 1, c: c - 1, d: d - 1 })); // The input counts from 1.
const pile = color.map((row) => row.map(() => [])); // bottom first
for (const p of pieces) pile[p.r][p.c].push(p);

// The edge of the board acts like a blue cell.
function blocked(p) {
  const r = p.r + DR[p.d];
  const c = p.c + DC[p.d];
  return r < 0 || r >= n || c < 0 || c >= n || color[r][c] === BLUE;
}

function movePiece(p) {
  // Only the mover turns round, and it keeps the new direction even if it stays.
  if (blocked(p)) p.d = OPPOSITE[p.d];
  if (blocked(p)) return;

  // Lift the mover and everything above it.
  const from = pile[p.r][p.c];
  const group = from.splice(from.indexOf(p));

  // Red reverses the arriving group alone, after turning round too.
  const r = p.r + DR[p.d];
  const c = p.c + DC[p.d];
  if (color[r][c] === RED) group.reverse();
  for (const carried of group) {
    pile[r][c].push(carried);
    carried.r = r;
    carried.c = c;
  }
}

function lastTurn() {
  for (let turn = 1; turn <= LIMIT; turn++) {
    for (let i = 0; i < k; i++) {
      const p = pieces[i];
      movePiece(p);
      // Look after every move: the pile may be gone by the end of the turn.
      if (pile[p.r][p.c].length >= 4) return turn;
    }
  }
  return -1;
}

console.log(lastTurn());
