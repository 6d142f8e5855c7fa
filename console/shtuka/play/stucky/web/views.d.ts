// Stucky's views and moves as JSON. Each interface mirrors the Python class of its name.

import type { Countdown, Face, Notice, PhoneView } from "./shell.js";

export interface Card {
  rank: number;
  suit: number;
}

export interface Site {
  top: Card | null;
  owner: number | null;
  spent_by: number[];
  playable_by: number[];
  name: string;
}

export interface Aim {
  rank: number;
  site: number | null;
  new_sites: number[];
  spoiled: boolean;
}

export interface BankButton {
  icon: string;
  label: string;
  enabled: boolean;
}

export interface Hand {
  face: Face;
  count: number;
  cards: Card[] | null;
  active: boolean;
  playable: number[];
  aim: Aim | null;
  pieces_due: number;
  status: string;
  warning: boolean;
  buttons: BankButton[];
  hinted: boolean;
  frozen: Countdown | null;
}

export interface Spot {
  pile: "hand" | "site" | "deck" | "body";
  index: number;
}

export interface Flight {
  card: Card | null;
  origin: Spot;
  target: Spot;
  starts_at: number;
  covers: Card | null;
}

export interface Shout {
  icon: string;
  title: string;
  text: string;
  at: number;
}

export interface StuckyPage {
  hands: Hand[];
  sites: Site[];
  body: number;
  deck: number;
  face_to_face: boolean;
  flights: Flight[];
  shout: Shout | null;
  coach: string;
  opening: Countdown | null;
}

export interface Reply {
  text: string;
  asks: boolean;
}

export interface Choices {
  prompt: string;
  doomed: boolean;
  plays: number[][] | null;
  may_draw: boolean;
  may_call_dbads: boolean;
  coach_when_building: string;
}

export interface StuckyPhoneView extends PhoneView {
  table: StuckyPage;
  side: number;
  ticket: string;
  speed: boolean;
  choices: Choices | null;
  reply: Reply | null;
  news: Notice | null;
}

export interface SentPlay {
  type: "play";
  ticket: string;
  rank: number;
  site: number;
  on: Card;
  build: number[];
  sure: boolean;
}

export interface SentDraw {
  type: "draw";
  ticket: string;
  on: Card[];
  sure: boolean;
}

export interface SentDbads {
  type: "dbads";
  ticket: string;
  on: Card[];
}

export type SentMove = SentPlay | SentDraw | SentDbads;

/** What a site is to the player who is choosing. An `offered` place can be built on. */
export type SiteState = "aimed" | "planned" | "offered" | "playable" | "used" | "";

/** A player's part in the field. An onlooker has none. */
export type Seat = {
  side: number;
  /** The head end is at the bottom. */
  flipped: boolean;
  /** Of the cards that are planned as new sites. */
  rank: number | null;
  stateOf(site: number): SiteState;
  isFresh(site: number): boolean;
};

export interface StuckyTvView extends PhoneView {
  table: StuckyPage;
}
