// Mouse, pen and fingers: one pointer draws, and two pan and zoom.

const WHEEL_ZOOM = 0.005; // for each pixel that the wheel turns

export function listenToPointers(controller) {
  const { viewport, board } = controller;
  const surface = viewport.node;
  const pointers = new Map();
  const track = (event) => pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });

  surface.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    track(event);
    if (pointers.size > 1) return controller.cancelStroke(); // the first finger began a pinch
    const cell = board.cellAt(event.clientX, event.clientY);
    const onBoard = board.node.contains(event.target); // and not on a scroll bar above it
    if (!onBoard || cell === null || ![0, 2].includes(event.button)) return;
    surface.setPointerCapture(event.pointerId);
    controller.startStroke(cell, event.button === 2 || event.ctrlKey);
  });

  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = pinchOf(pointers);
    track(event);
    const after = pinchOf(pointers);
    if (after) viewport.zoomBy(after.spread / before.spread, before, after);
    else controller.dragStroke(board.cellAt(event.clientX, event.clientY));
  });

  surface.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    controller.endStroke();
  });

  surface.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    controller.cancelStroke();
  });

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
