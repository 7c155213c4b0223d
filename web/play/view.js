export { createView } from '../player/watch.js';
