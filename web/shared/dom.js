// Making elements. Strings always become text nodes, so a puzzle's title can never be markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children.filter(Boolean));
  return node;
}

/** True gives an empty attribute; false, null and undefined remove it. */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

/** One that is disabled does nothing, unless it is marked `data-explains` to say why. */
export function button(attributes, onClick, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => ignoresClicks(node) || onClick());
  return node;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setDisabled(node, disabled) {
  setAttributes(node, { "aria-disabled": disabled && "true" });
}

export function setPressed(node, pressed) {
  setAttributes(node, { "aria-pressed": String(pressed) });
}

function ignoresClicks(node) {
  return node.matches("[aria-disabled]:not([data-explains])");
}
