// What the console knows this phone by.

const KEY = "shtuka-token";

const bytes = crypto.getRandomValues(new Uint8Array(16));
const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function keptToken() {
  try {
    const kept = localStorage.getItem(KEY);
    if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
    localStorage.setItem(KEY, fresh);
  } catch {
    // With storage switched off the phone still plays, but must join again after a reload.
  }
  return fresh;
}

// A TV is nobody's, so it need not be remembered.
export const token = location.pathname.endsWith("/tv") ? `tv${fresh}` : keptToken();
