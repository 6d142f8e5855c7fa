// The move that a player is choosing. The console hears nothing until it is whole.

import { link } from "./link.js";
import * as plan from "./stucky-plan.js";
import { REACTION_MS, Tops } from "./stucky-tops.js";
import { words } from "./words.js";

/** @import { Card, SentDraw, SentMove, SentPlay, SiteState, StuckyPhoneView } from "./views.js" */

const NOTHING = () => {};

export class Choice {
  tops = new Tops();
  /** @type {number | null} */
  rank = null;
  build = plan.NO_SITES;
  /**
   * The move that the console has yet to answer.
   * @type {{ move: SentMove, at: number } | null}
   */
  sent = null;
  /**
   * The move that the console says would lose the game.
   * @type {{ move: SentPlay | SentDraw, at: number } | null}
   */
  doubted = null;
  /** Why the last tap made no move. */
  refusal = "";

  /** @param {StuckyPhoneView} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {StuckyPhoneView} view As it is about to be drawn. */
  follow(view) {
    const { ticket, news } = this.view;
    this.view = view;
    this.tops.follow(view.table);
    if (view.news && view.news.text !== news?.text) this.refusal = "";
    if (view.ticket !== ticket) this.#hearReply();
    if (!view.choices || !plan.cardsOf(view, this.rank).length) this.#choose(null);
    if (!plan.isPossible(view, this.rank, this.build)) {
      this.#choose(null);
      this.refusal = words.chooseAgain;
    }
  }

  #hearReply() {
    const move = this.sent?.move;
    const reply = move && this.view.reply;
    this.sent = this.doubted = null;
    this.refusal = reply?.text ?? "";
    if (reply?.asks && move && move.type !== "dbads") {
      this.#choose(null);
      this.doubted = { move, at: performance.now() };
    }
  }

  /** The play that is on its way or in doubt. */
  get pendingPlay() {
    const move = (this.sent ?? this.doubted)?.move;
    return move?.type === "play" ? move : null;
  }

  get frozen() {
    return this.view.table.hands[this.view.side].frozen;
  }

  get offered() {
    return plan.placesOnOffer(this.view, this.rank, this.build);
  }

  /**
   * @param {number} site
   * @returns {SiteState}
   */
  stateOf(site) {
    const { view, pendingPlay, build } = this;
    if (site === pendingPlay?.site) return "aimed";
    if (plan.placesOf(view, (this.rank ? this : (pendingPlay ?? this)).build).includes(site))
      return "planned";
    if (this.offered.includes(site)) return "offered";
    if (view.table.sites[site].spent_by.includes(view.side)) return "used";
    const allowed = !plan.total(build) || plan.COMMON_SITES.includes(site);
    return allowed && this.#isListed(site) ? "playable" : "";
  }

  /**
   * What a tap of a control does. This is asked when the finger lands, and done when it lifts.
   * @param {string} control Such as "rank:7", "site:2" or "draw".
   * @returns {() => void}
   */
  intent(control) {
    const [kind, number] = control.split(":");
    if (!this.view.choices) return NOTHING;
    if (kind === "rank") return () => this.#pick(Number(number));
    if (kind === "site") return this.#siteIntent(Number(number));
    if (kind === "build") return this.#plans(plan.withOneMore(this.view, this.rank, this.build));
    if (kind === "draw" || kind === "dbads") return this.#claimIntent(kind);
    if (kind === "lose") return this.#loseIntent();
    return () => this.#pick(null);
  }

  /** @param {number | null} rank */
  #choose(rank) {
    this.rank = rank;
    this.build = plan.NO_SITES;
  }

  /** @param {number | null} rank */
  #pick(rank) {
    if (rank !== this.rank) this.#choose(rank);
    this.doubted = null;
    this.refusal = "";
  }

  /** @param {number} site */
  #isListed(site) {
    const plays = this.view.choices?.plays ?? [];
    return plays.some(([rank, onto]) => onto === site && rank === (this.rank ?? rank));
  }

  /** @param {number} site */
  #siteIntent(site) {
    const { view, rank, build } = this;
    const { top, owner } = view.table.sites[site];
    // In doubt, or just after a move, this is the second half of a double tap.
    if (rank === null) return this.doubted || this.sent ? NOTHING : this.#refuses(words.cardFirst);
    if (!top && owner !== null) {
      const planned = plan.placesOf(view, build).includes(site);
      return this.#plans(
        planned ? plan.withoutOneAt(build, owner) : plan.withOneAt(view, rank, build, owner),
      );
    }
    const why = this.#whyNotOn(site);
    if (why) return this.#refuses(why);
    const on = /** @type {Card} */ (top);
    return this.#sends({ type: "play", ticket: view.ticket, rank, site, on, build, sure: false });
  }

  /** @param {number} site */
  #whyNotOn(site) {
    const { table, side, choices } = this.view;
    const { owner, spent_by } = table.sites[site];
    if (owner === 1 - side) return words.rivalsSite;
    if (spent_by.includes(side)) return words.used;
    if (owner === side && plan.total(this.build)) return words.notCommon;
    if (this.tops.isChanging(site)) return words.siteChanged;
    return choices?.plays && !this.#isListed(site) ? words.misfit : "";
  }

  /** @param {"draw" | "dbads"} type */
  #claimIntent(type) {
    const { ticket } = this.view;
    const on = plan.COMMON_SITES.map((site) => /** @type {Card} */ (this.tops.aimedAt(site)));
    return this.#sends(type === "draw" ? { type, ticket, on, sure: false } : { type, ticket, on });
  }

  #loseIntent() {
    if (!this.doubted || performance.now() < this.doubted.at + REACTION_MS) return NOTHING;
    return this.#sends({ ...this.doubted.move, ticket: this.view.ticket, sure: true });
  }

  /** @param {number[] | undefined} build */
  #plans(build) {
    const { rank } = this;
    return () => {
      if (!build || rank !== this.rank) return;
      this.build = build;
      this.refusal = "";
    };
  }

  /** @param {string} why */
  #refuses(why) {
    return () => {
      this.refusal = why;
    };
  }

  /** @param {SentMove} move */
  #sends(move) {
    if (this.frozen) return NOTHING;
    if (this.sent) return this.#refuses(words.moveOnItsWay);
    return () => {
      if (this.sent || move.ticket !== this.view.ticket) {
        this.refusal = words.chooseAgain;
        return;
      }
      this.#pick(null);
      this.sent = { move, at: performance.now() };
      link.send({ tap: move });
    };
  }
}
