// Fetching that reports its progress, and gives up on a connection that has gone silent.

const SILENCE_MS = 10000;

export class Refused extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`HTTP ${status}`);
    this.status = status;
  }
}

/**
 * Throws `Refused` if the console says no, and another error if it does not answer.
 * @param {string} address
 * @param {object} [options]
 * @param {number} [options.waitMs] For the first byte.
 * @param {(share: number) => void} [options.onProgress]
 */
export async function download(address, { waitMs = SILENCE_MS, onProgress } = {}) {
  const controller = new AbortController();
  const giveUp = () => controller.abort();
  let timer = setTimeout(giveUp, waitMs);
  try {
    const response = await fetch(address, { signal: controller.signal });
    if (!response.ok || !response.body) throw new Refused(response.status);
    const reader = response.body.getReader();
    const length = Number(response.headers.get("Content-Length"));
    const chunks = [];
    let received = 0;
    for (;;) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_MS);
      onProgress?.(length ? Math.min(1, received / length) : 0);
      const { value } = await reader.read();
      if (!value) return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
      chunks.push(value);
      received += value.length;
    }
  } finally {
    clearTimeout(timer);
  }
}
