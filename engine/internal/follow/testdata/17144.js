// No semicolons, and all of it inside a callback.
const lines = []
require('readline').createInterface({ input: process.stdin })
  .on('line', line => lines.push(line.split(' ').map(Number)))
  .on('close', () => {
    let [[R, C, T], ...room] = lines
    const top = room.findIndex(row => row[0] === -1)
    const spread = () => {
      const next = room.map(row => [...row])
      room.forEach((row, r) => row.forEach((dust, c) => {
        if (dust < 5) return
        for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
          if (room[y]?.[x] === undefined || room[y][x] < 0) continue
          next[y][x] += Math.floor(dust / 5)
          next[r][c] -= Math.floor(dust / 5)
        }
      }))
      return next
    }
    function blow(home, edge, step) {
      for (let r = home + step; r !== edge; r += step) room[r][0] = room[r + step][0]
      for (let c = 0; c < C - 1; c++) room[edge][c] = room[edge][c + 1]
      for (let r = edge; r !== home; r -= step) room[r][C - 1] = room[r - step][C - 1]
      for (let c = C - 1; c > 1; c--) room[home][c] = room[home][c - 1]
      room[home][1] = 0
    }
    while (T--) {
      room = spread()
      blow(top, 0, -1)
      blow(top + 1, R - 1, 1)
    }
    console.log(room.flat().reduce((a, b) => a + b) + 2)
  })
