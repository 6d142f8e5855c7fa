// What the console knows this phone by.

// A laptop may be a player's phone in one tab, and the TV in another.
const PREFIX = location.pathname.endsWith("/tv") ? "tv" : "";
const KEY = `shtuka-${PREFIX}token`;

function keptToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const kept = localStorage.getItem(KEY);
    if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
    localStorage.setItem(KEY, fresh);
  } catch {
    // With storage switched off the phone still plays, but must join again after a reload.
  }
  return fresh;
}

export const token = PREFIX + keptToken();
