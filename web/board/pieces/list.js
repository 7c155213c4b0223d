// Every shape of piece, exported under its name in the engine. Each is a PieceShape of ../poses.js.

export { apple } from './apple.js';
export { ball } from './ball.js';
export { bead } from './bead.js';
export { boat } from './boat.js';
export { house, shop } from './buildings.js';
export { camera } from './camera.js';
export { car } from './car.js';
export { chip } from './chip.js';
export { cloud } from './cloud.js';
export { comet } from './comet.js';
export { cube } from './cube.js';
export { pennant, person } from './figures.js';
export { fish, shark } from './fish.js';
export { gauge } from './gauge.js';
export { tooth, wheel } from './gear.js';
export { germ, hollowGerm } from './germ.js';
export { oak } from './oak.js';
export { puck } from './puck.js';
export { robot } from './robot.js';
export { serpent } from './serpent.js';
export { square } from './square.js';
export { swirl } from './swirl.js';
