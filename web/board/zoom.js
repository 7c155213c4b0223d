// Zooms and pans a large board: by buttons, keys, the wheel, a drag or two fingers.

import { button, element, icon, isTyping } from '../lib/dom.js';
import { keepTranslated, say } from '../lib/language.js';

/** @import { BoardView } from './view.js' */

const STEP = 1.5;
/** In CSS pixels. */
const KEY_PAN = 80;

/** @param {BoardView} view */
function attachButtons(view) {
  const buttons = {
    zoomOut: button('square', () => view.zoom(1 / STEP), icon('minus')),
    zoomIn: button('square', () => view.zoom(STEP), icon('plus')),
    zoomWhole: button('square', () => view.zoom(0), icon('whole')),
    zoomFollow: button('square', () => view.follow(!view.camera.following), icon('follow')),
  };
  const group = element('div', 'zoom', ...Object.values(buttons));
  view.canvas.after(group);
  keepTranslated(() => {
    for (const [name, made] of Object.entries(buttons)) {
      made.title = made.ariaLabel = say(/** @type {keyof typeof buttons} */ (name));
    }
  });

  let shown = '';
  function update() {
    const [board] = view.boards;
    const { zoomable, camera } = view;
    const state = [zoomable, board?.cropped, !board?.scene.focus, camera.following].join();
    if (state === shown) return;
    shown = state;
    group.hidden = !zoomable;
    buttons.zoomOut.ariaDisabled = buttons.zoomWhole.ariaDisabled = String(!board?.cropped);
    buttons.zoomFollow.hidden = !board?.scene.focus;
    buttons.zoomFollow.ariaPressed = String(camera.following);
  }
  for (const type of ['scene', 'fit']) view.addEventListener(type, update);
  update();
}

/** @param {BoardView} view */
function attachKeys(view) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ']': () => view.zoom(STEP),
    '[': () => view.zoom(1 / STEP),
    0: () => view.zoom(0),
    'Shift ArrowLeft': () => view.pan(KEY_PAN, 0),
    'Shift ArrowRight': () => view.pan(-KEY_PAN, 0),
    'Shift ArrowUp': () => view.pan(0, KEY_PAN),
    'Shift ArrowDown': () => view.pan(0, -KEY_PAN),
  };
  document.addEventListener('keydown', (event) => {
    const act = actions[event.shiftKey ? `Shift ${event.key}` : event.key];
    if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || isTyping(event) || !view.zoomable) return;
    event.preventDefault();
    act();
  });
}

/** A view that uses drags itself claims them with `touch-action`. @param {BoardView} view */
const dragsAreTaken = ({ canvas }) => getComputedStyle(canvas).touchAction !== 'auto';

/** @param {BoardView} view */
function attachMouse(view) {
  const { canvas } = view;
  /** @param {WheelEvent} event */
  function onWheel(event) {
    // Where the page scrolls, the wheel is the page's. A pinch on a touchpad comes with Ctrl.
    const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (!view.zoomable || (pageScrolls && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    view.zoom(STEP ** Math.max(-1, Math.min(1, -pixels / 160)), { x: event.offsetX, y: event.offsetY });
  }
  canvas.addEventListener('wheel', onWheel, { passive: false });

  /** @type {PointerEvent | undefined} */
  let last;
  canvas.addEventListener('pointerdown', (event) => {
    last = undefined;
    if (!view.boards[0]?.cropped) return;
    // The board must hold still under a stroke.
    if (event.button === 0 && dragsAreTaken(view)) return view.follow(false);
    if (event.pointerType !== 'mouse' || event.button > 1) return;
    last = event;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!last || event.buttons === 0) return;
    view.pan(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  canvas.addEventListener('lostpointercapture', () => (last = undefined));
}

/** Two fingers zoom and pan. One scrolls the page, until the user has zoomed in. @param {BoardView} view */
function attachTouch(view) {
  const { canvas } = view;
  /** @param {TouchEvent} event */
  function gripOf({ targetTouches: { 0: first, 1: second = first, length } }) {
    if (!first || !second) return undefined;
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = [(first.clientX + second.clientX) / 2 - left, (first.clientY + second.clientY) / 2 - top];
    return { x, y, fingers: length, span: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) };
  }
  /** @type {ReturnType<typeof gripOf>} */
  let grip;
  let firstFinger = 0;

  canvas.addEventListener('pointerdown', ({ isPrimary, pointerId }) => {
    if (isPrimary) firstFinger = pointerId;
    // As the browser does for its own pinch, so that the first finger draws nothing.
    else if (view.zoomable) canvas.dispatchEvent(new PointerEvent('pointercancel', { pointerId: firstFinger }));
  });
  canvas.addEventListener('touchstart', (event) => (grip = gripOf(event)), { passive: true });
  /** @param {TouchEvent} event */
  function onMove(event) {
    const before = grip;
    grip = gripOf(event);
    if (!grip || before?.fingers !== grip.fingers || !event.cancelable || !view.zoomable) return;
    if (grip.fingers === 1 && (!view.camera.cell || dragsAreTaken(view))) return;
    event.preventDefault();
    if (before.span > 0) view.zoom(grip.span / before.span, before);
    view.pan(grip.x - before.x, grip.y - before.y);
  }
  canvas.addEventListener('touchmove', onMove, { passive: false });
}

/** @param {BoardView} view */
export function attachZoom(view) {
  view.hasControls = true;
  attachButtons(view);
  attachKeys(view);
  attachMouse(view);
  attachTouch(view);
}
