// Mouse, pen and fingers: one pointer draws, and two pan and zoom.

const WHEEL_ZOOM = 0.005; // for each pixel that the wheel turns
const TAP_TOLERANCE = 8; // pixels that a tap may move and still be no drag

export function listenToPointers(controller) {
  const { viewport, board } = controller;
  const surface = viewport.node;
  const pointers = new Map();
  let press = null; // where a stroke began, until it has moved far enough to be a drag
  let pinch = null;
  const track = (event) => pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });

  surface.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    track(event);
    pinch = null;
    if (pointers.size > 1) return controller.cancelStroke(); // the first finger began a pinch
    const cell = board.cellAt(event.clientX, event.clientY);
    const onBoard = board.node.contains(event.target); // and not on a scroll bar above it
    if (!onBoard || cell === null || ![0, 2].includes(event.button)) return;
    surface.setPointerCapture(event.pointerId);
    press = pointers.get(event.pointerId);
    controller.startStroke(cell, event.button === 2 || event.ctrlKey, event);
  });

  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = pinchOf(pointers);
    track(event);
    if (before) {
      pinch ??= { spread: before.spread, zoom: viewport.anchorAt(before) };
      const now = pinchOf(pointers);
      return pinch.zoom(now.spread / pinch.spread, now);
    }
    const { clientX: x, clientY: y } = event;
    if (press && Math.hypot(x - press.x, y - press.y) < TAP_TOLERANCE) return;
    press = null;
    controller.dragStroke(viewport.shows(x, y) ? board.cellAt(x, y) : null, event);
  });

  surface.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    pinch = null;
    controller.endStroke();
  });

  surface.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    pinch = null;
    controller.cancelStroke();
  });

  // Despite touch-action, Chromium can lose the tap that follows a quick drag.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation(); // a notebook has a menu of its own
  });

  const zoomByWheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-event.deltaY * WHEEL_ZOOM), { x: event.clientX, y: event.clientY });
  };
  surface.addEventListener("wheel", zoomByWheel, { passive: false });
}

/** The point between the first two fingers, and how far apart they are. */
function pinchOf(pointers) {
  const [a, b] = pointers.values();
  if (!b) return null;
  const spread = Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
}
