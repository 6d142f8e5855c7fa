// Taps of the table's controls. A tap does what its control meant when the finger landed.
// Each finger is followed by itself, since two thumbs that overlap make no click.

const DOUBLE_TAP_MS = 300;

/** @param {EventTarget | null} target */
function controlOf(target) {
  const button = target instanceof Element ? target.closest("button:enabled") : null;
  return button?.getAttribute("data-control");
}

/**
 * @param {HTMLElement} root
 * @param {(control: string) => () => void} intent
 */
export function onTaps(root, intent) {
  /** @type {Map<number, { control: string, act: () => void }>} */
  const fingers = new Map();
  let last = { control: "", at: -Infinity };
  let byFinger = false;

  root.addEventListener("pointerdown", ({ target, pointerId, button }) => {
    const control = button === 0 && controlOf(target);
    byFinger = true;
    fingers.delete(pointerId);
    if (!control) return;
    // Choosing a card commits to nothing, so it need not wait for the finger to lift.
    if (control.startsWith("rank:")) intent(control)();
    else fingers.set(pointerId, { control, act: intent(control) });
  });
  root.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  root.addEventListener("pointerup", ({ pointerId, clientX, clientY, timeStamp }) => {
    const tap = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (!tap || tap.control !== controlOf(document.elementFromPoint(clientX, clientY))) return;
    if (tap.control === last.control && timeStamp < last.at + DOUBLE_TAP_MS) return;
    last = { control: tap.control, at: timeStamp };
    tap.act();
  });
  // A keyboard or a screen reader clicks with no finger.
  root.addEventListener("keydown", () => {
    byFinger = false;
  });
  root.addEventListener("click", ({ target }) => {
    const control = !byFinger && controlOf(target);
    byFinger = false;
    if (control) intent(control)();
  });
}
