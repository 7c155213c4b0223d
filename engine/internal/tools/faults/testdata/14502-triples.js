const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input.shift().split(' ').map(Number);
const lab = input.map((line) => line.trim().split(' ').map(Number));
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const empty = [];
const virus = [];
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (lab[i][j] === 0) empty.push([i, j]);
    else if (lab[i][j] === 2) virus.push([i, j]);
  }
}

function countSafe(walls) {
  const copy = lab.map((row) => [...row]);
  for (const [x, y] of walls) copy[x][y] = 1;
  const stack = [...virus];
  let safe = empty.length - 3;
  while (stack.length) {
    const [x, y] = stack.pop();
    for (const [dx, dy] of dirs) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= N || ny >= M || copy[nx][ny] !== 0) continue;
      copy[nx][ny] = 2;
      safe--;
      stack.push([nx, ny]);
    }
  }
  return safe;
}

let answer = 0;
for (let a = 0; a < empty.length; a++) {
  for (let b = a + 1; b < empty.length; b++) {
    for (let c = b + 1; c < empty.length; c++) {
      answer = Math.max(answer, countSafe([empty[a], empty[b], empty[c]]));
    }
  }
}
console.log(answer);
