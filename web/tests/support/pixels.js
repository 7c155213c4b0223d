// Reads the board off its canvas, knowing only the theme's colours.

/**
 * Finds the pixels of each colour. Places are in cells and count from 1, so (2, 3) is the middle of that cell.
 * The area is in cells too.
 */
export function find(page, cols, ...names) {
  return page.evaluate(
    ([cols, names]) => {
      const canvas = document.getElementById('board');
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const isOpaque = (x, y) => data[(y * width + x) * 4 + 3] === 255;
      const edge = (dx, dy) => {
        let [x, y] = [(width >> 1) + 7, (height >> 1) + 7];
        while (x > 0 && y > 0 && x < width - 1 && isOpaque(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
        return dx ? x : y;
      };
      const [left, top] = [edge(-1, 0), edge(0, -1)];
      const cell = (edge(1, 0) + 1 - left) / cols;

      return names.map((name) => {
        const probe = document.body.appendChild(document.createElement('i'));
        probe.style.color = `var(--${name})`;
        const colour = getComputedStyle(probe).color.match(/\d+/g).map(Number);
        probe.remove();
        let [count, sumX, sumY] = [0, 0, 0];
        for (let i = 0; i < width * height; i++) {
          if (data[i * 4 + 3] < 255 || colour.some((value, k) => Math.abs(data[i * 4 + k] - value) > 6)) continue;
          [count, sumX, sumY] = [count + 1, sumX + (i % width), sumY + Math.floor(i / width)];
        }
        const [x, y] = [sumX / count, sumY / count];
        const place = { row: (y - top) / cell + 0.5, col: (x - left) / cell + 0.5 };
        return { ...place, area: count / cell ** 2, x: x / devicePixelRatio, y: y / devicePixelRatio };
      });
    },
    [cols, names],
  );
}

export const cellOf = ({ row, col }) => [Math.round(row), Math.round(col)];

export const picture = (page, id = 'board') => page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL());
