// Taps of the table's controls. A tap does what its control meant when the finger landed.

const DOUBLE_TAP_MS = 300;

/** @param {Event} event */
function controlOf({ target }) {
  return (
    target instanceof Element && target.closest("button:enabled")?.getAttribute("data-control")
  );
}

/**
 * @param {HTMLElement} root
 * @param {(control: string) => () => void} intent
 */
export function onTaps(root, intent) {
  /** @type {{ control: string, act: () => void } | null} */
  let landed = null;
  let last = { control: "", at: -Infinity };

  root.addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    landed = control ? { control, act: intent(control) } : null;
    // Choosing a card commits to nothing, so it need not wait for the finger to lift.
    if (landed?.control.startsWith("rank:")) landed.act();
  });
  root.addEventListener("keydown", () => {
    landed = null;
  });
  root.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!control) return;
    // A keyboard or a screen reader clicks with no finger.
    const tap = landed ?? { control, act: intent(control) };
    const double = control === last.control && event.timeStamp < last.at + DOUBLE_TAP_MS;
    landed = null;
    if (double || tap.control !== control) return;
    last = { control, at: event.timeStamp };
    tap.act();
  });
}
