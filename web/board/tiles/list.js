// Every shape of tile, exported under its name in the engine. Each is a TileShape of ../draw-ground.js.

export { crossed, speckled, striped } from './patterns.js';
export { block, bricks, pit, plank, vent } from './solids.js';
