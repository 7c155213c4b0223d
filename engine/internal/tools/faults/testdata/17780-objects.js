const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
const lines = require('fs').readFileSync(path, 'utf8').trim().split('\n').map((l) => l.split(' ').map(Number));

function solution(n, k, colors, infos) {
  const dy = [0, 0, 0, -1, 1];
  const dx = [0, 1, -1, 0, 0];
  const board = Array.from({ length: n }, () => Array.from({ length: n }, () => []));
  const pieces = infos.map(([y, x, dir]) => ({ y: y - 1, x: x - 1, dir }));
  pieces.forEach((p, i) => board[p.y][p.x].push(i));
  const colorAt = (y, x) => (y < 0 || x < 0 || y >= n || x >= n ? 2 : colors[y][x]);

  for (let turn = 1; turn <= 1000; turn++) {
    for (let i = 0; i < k; i++) {
      const p = pieces[i];
      if (board[p.y][p.x][0] !== i) continue; // 맨 아래 말만 움직인다
      if (colorAt(p.y + dy[p.dir], p.x + dx[p.dir]) === 2) {
        p.dir += p.dir % 2 === 1 ? 1 : -1;
      }
      const ny = p.y + dy[p.dir];
      const nx = p.x + dx[p.dir];
      if (colorAt(ny, nx) === 2) continue;
      const group = board[p.y][p.x];
      board[p.y][p.x] = [];
      if (colorAt(ny, nx) === 1) group.reverse();
      for (const id of group) {
        pieces[id].y = ny;
        pieces[id].x = nx;
        board[ny][nx].push(id);
      }
      if (board[ny][nx].length >= 4) return turn;
    }
  }
  return -1;
}

const [n, k] = lines[0];
console.log(solution(n, k, lines.slice(1, n + 1), lines.slice(n + 1)));
