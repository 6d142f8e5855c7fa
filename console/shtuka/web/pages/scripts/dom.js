// Building elements and bringing the page up to date. A string only ever becomes a text node.

/** @import { Child } from "./shell.js" */

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function present(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return present(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [new Text(String(child))] : [];
  });
}

/**
 * `h("p.big", {title: "x", "--share": 1}, "text")`. False, null and "" are left out.
 * @param {string} selector
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (!value && value !== 0) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * Keeps the elements that it can, so that an update does not take a button from under a finger.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const wanted = present(children);
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (!isSameKind(old, fresh)) old.replaceWith(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * An image whose address changes goes on showing the old picture, so it is replaced instead.
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameKind(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  return ["class", "src"].every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function update(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "style" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  // The page's policy forbids the style attribute, but not its properties.
  for (const name of new Set([...old.style, ...fresh.style])) {
    old.style.setProperty(name, fresh.style.getPropertyValue(name));
  }
  fill(old, ...fresh.childNodes);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setPixels(element, lengths) {
  for (const [name, value] of Object.entries(lengths))
    element.style.setProperty(`--${name}`, `${value}px`);
}
