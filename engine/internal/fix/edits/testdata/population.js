const rl = require('readline').createInterface({ input: process.stdin })
const lines = []

rl.on('line', (line) => lines.push(line.trim().split(' ').map(Number))).on('close', () => {
  const [[n, low, high], ...land] = lines
  let days = 0
  while (step(land, n, low, high)) days++
  console.log(days)
})

function step(land, n, low, high) {
  const seen = Array(n).fill().map(() => Array(n).fill(false))
  let moved = false
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      if (seen[y][x]) continue
      seen[y][x] = true
      const union = [[y, x]]
      let sum = 0
      for (const [cy, cx] of union) {
        sum += land[cy][cx]
        for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
          const ny = cy + dy, nx = cx + dx
          if (land[ny]?.[nx] === undefined || seen[ny][nx]) continue
          const gap = Math.abs(land[ny][nx] - land[cy][cx])
          if (gap < low || gap > high) continue
          seen[ny][nx] = true
          union.push([ny, nx])
        }
      }
      union.forEach(([uy, ux]) => {
        land[uy][ux] = Math.floor(sum / union.length)
      })
      if (union.length > 1) moved = true
    }
  }
  return moved
}
