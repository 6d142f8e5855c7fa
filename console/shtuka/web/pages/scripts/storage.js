// What the page remembers across reloads. With storage switched off, it remembers nothing.

/**
 * Null if nothing is stored. Another release may have stored it, so the caller checks its shape.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`shtuka-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`shtuka-${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
