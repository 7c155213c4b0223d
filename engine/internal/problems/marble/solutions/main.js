// 13460: breadth-first search over the positions of both marbles.
const LIMIT = 10;
const DR = [0, 0, -1, 1]; // left, right, up, down
const DC = [-1, 1, 0, 0];

// R and B may stay on the board: only '#' and 'O' stop a marble.
const board = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).slice(2);

function find(letter) {
  const r = board.findIndex((row) => row.includes(letter));
  return { r, c: board[r].indexOf(letter) };
}

function inHole({ r, c }) {
  return board[r][c] === 'O';
}

// Rolls a marble as if it were alone. Returns its cell and how far it went.
function roll({ r, c }, d) {
  const marble = { r, c, distance: 0 };
  while (!inHole(marble) && board[marble.r + DR[d]][marble.c + DC[d]] !== '#') {
    marble.r += DR[d];
    marble.c += DC[d];
    marble.distance++;
  }
  return marble;
}

// A position is the pair of cells: the same red cell with blue elsewhere is new.
function position(red, blue) {
  return `${red.r} ${red.c} ${blue.r} ${blue.c}`;
}

function fewestTilts(startRed, startBlue) {
  const queue = [{ red: startRed, blue: startBlue, tilts: 0 }];
  const visited = new Set([position(startRed, startBlue)]);

  // The loop also reaches the states that are pushed while it runs.
  for (const now of queue) {
    if (now.tilts === LIMIT) break; // One more tilt would be the 11th.

    for (let d = 0; d < 4; d++) {
      const red = roll(now.red, d);
      const blue = roll(now.blue, d);

      // Blue first: if it drops, this tilt loses even when red drops too.
      if (inHole(blue)) continue;
      if (inHole(red)) return now.tilts + 1;

      // On the same cell, the one that rolled farther was behind.
      if (red.r === blue.r && red.c === blue.c) {
        const behind = red.distance > blue.distance ? red : blue;
        behind.r -= DR[d];
        behind.c -= DC[d];
      }

      if (visited.has(position(red, blue))) continue;
      visited.add(position(red, blue));
      queue.push({ red, blue, tilts: now.tilts + 1 });
    }
  }
  return -1;
}

console.log(fewestTilts(find('R'), find('B')));
