// Shows the framed part of a draft's picture, stretched to whatever holds it.

import { h } from "./dom.js";
import { framedSize, WHOLE } from "./draft-geometry.js";
import { addressOf } from "./owner-api.js";
import { checkLink, connected, link } from "./owner-link.js";

/** @import { DraftPicture, Frame } from "./draft-types.js" */

/**
 * A small copy shows at once, and the whole picture covers it as it arrives.
 * @param {string} draft
 * @param {DraftPicture} picture
 * @param {Frame} frame
 */
export function photo(draft, picture, frame) {
  const [width, height] = framedSize(picture, frame);
  const stretch = frame.turns % 2 ? width / height : 1;
  const across = frame.right - frame.left;
  const down = frame.bottom - frame.top;
  const placing = {
    "--turns": frame.turns,
    "--stretch": stretch,
    "--left": -frame.left / across,
    "--top": -frame.top / down,
    "--width": WHOLE / across,
    "--height": WHOLE / down,
  };
  const images = [1, 0].map((small) =>
    image(addressOf("photo/picture", { draft, picture: picture.id, small })),
  );
  return h(".photo", placing, h("div", {}, images));
}

/** @param {string} src */
function image(src) {
  const element = h("img", { src, draggable: "false" });
  element.setAttribute("alt", "");
  element.addEventListener("error", async () => {
    await checkLink();
    if (link.state === "in") return;
    await connected();
    element.setAttribute("src", src);
  });
  return element;
}
