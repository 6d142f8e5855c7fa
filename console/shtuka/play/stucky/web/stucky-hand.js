// A player's own panel: the cards, a line of status, and four buttons. Nothing in it ever moves.

import { playingCard, rankName } from "./cards.js";
import { now, redrawAt } from "./clock.js";
import { h } from "./dom.js";
import { cardsOf, total, withOneMore } from "./stucky-plan.js";
import { buttonIcon, colourOf, dial, emoji, glyph } from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./shell.js" */
/** @import { Choice } from "./stucky-choice.js" */

const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);
const SLOW_ANSWER_MS = 500;

/**
 * Every rank has a place of its own, so that no card slides under a finger when another leaves.
 * @param {Choice} choice
 * @param {number} rank
 */
function rankButton({ view, rank: chosen, pendingPlay }, rank) {
  const cards = cardsOf(view, rank);
  const plays = view.choices?.plays;
  let state = plays && (plays.some((play) => play[0] === rank) ? "playable" : "dull");
  if (rank === (chosen ?? pendingPlay?.rank)) state = "aimed";
  const attributes = {
    "data-control": `rank:${rank}`,
    "data-state": cards.length > 0 && state,
    "aria-pressed": String(rank === chosen),
    "aria-hidden": !cards.length && "true",
    disabled: !cards.length,
  };
  return h(
    "button.rank",
    attributes,
    cards.length ? playingCard(cards[0], cards.length) : h("span.absent", {}, rankName(rank)),
    h("span.mark.own", {}, state === "playable" && glyph("star")),
  );
}

/** @param {Choice} choice */
function isSlow({ sent }) {
  if (!sent) return false;
  const left = sent.at + SLOW_ANSWER_MS - performance.now();
  redrawAt(now() + left / 1000);
  return left <= 0;
}

/** @param {Choice} choice */
function nextStep({ view, rank, build, offered }) {
  const { side, choices } = view;
  if (choices?.plays?.every((play) => play[0] !== rank)) return words.misfit;
  if (!total(build)) return offered.length ? words.tapSiteOrBuild : words.tapSite;
  return words.building.replace("{own}", `${build[side]}`).replace("{far}", `${build[1 - side]}`);
}

/**
 * The most urgent thing to say, and its tone.
 * @param {Choice} choice
 * @returns {[string, Child, string]}
 */
function statusOf(choice) {
  const { view, frozen, doubted, refusal } = choice;
  const { choices, news, reply } = view;
  if (frozen) return ["frozen", dial(frozen), reply?.text ?? ""];
  if (doubted) return ["warning", glyph("warning"), reply?.text ?? ""];
  if (refusal) return ["refusal", emoji("✋"), refusal];
  if (isSlow(choice)) return ["", null, words.moveOnItsWay];
  if (choices?.doomed) return ["warning", glyph("warning"), choices.prompt];
  // In turns the news has been read by the time that a card is chosen.
  if (news && (view.speed || !choice.rank)) return ["news", emoji(news.icon), news.text];
  return ["", null, choice.rank ? nextStep(choice) : (choices?.prompt ?? view.headline)];
}

/**
 * @param {string} control
 * @param {string} icon
 * @param {string} label
 * @param {unknown} enabled
 */
function key(control, icon, label, enabled) {
  const attributes = { "data-control": control, disabled: !enabled };
  return h("button.slab", attributes, buttonIcon(icon), h("span", {}, label));
}

/** @param {Choice} choice */
function bank({ view, rank, build, doubted, frozen }) {
  const choices = frozen || doubted ? null : view.choices;
  return h(
    ".bank",
    {},
    key("back", "❌", words.putBack, rank || doubted),
    doubted
      ? key("lose", "🏳", words.loseAnyway, true)
      : [
          key("build", "🔨", words.build, withOneMore(view, rank, build)),
          key("dbads", "📣", words.dbads, choices?.may_call_dbads),
        ],
    key("draw", "🃏", words.drawCards, choices?.may_draw),
  );
}

/** @param {Choice} choice */
export function ownPanel(choice) {
  const { table, side, choices } = choice.view;
  const coach = total(choice.build) ? choices?.coach_when_building : table.coach;
  const [tone, sign, text] = statusOf(choice);
  return h(
    ".mine",
    { ...colourOf(table.hands[side].face), "data-active": !!choices },
    h("p.coach", {}, coach && [emoji("🎓"), coach]),
    h("p.status", { role: "status", "data-tone": tone }, sign, h("span", {}, text)),
    h(
      ".hand",
      { "data-spot": "mine" },
      RANKS.map((rank) => rankButton(choice, rank)),
    ),
    bank(choice),
  );
}
