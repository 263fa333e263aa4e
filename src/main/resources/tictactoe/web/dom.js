/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * Makes an element. Strings among its children stay text.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} usable
 */
export function offer(id, usable) {
  element(id).classList.toggle("idle", !usable);
  element(id).setAttribute("aria-disabled", String(!usable));
}

/**
 * @param {string} id
 * @param {() => void} action runs only while the button is on offer
 */
export function onPress(id, action) {
  element(id).addEventListener("click", () => element(id).classList.contains("idle") || action());
}
