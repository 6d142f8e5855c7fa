// Shtuka's views as JSON. Each interface mirrors the Python class of its name.

import type { Pawn } from "./podium-types.js";
import type { Countdown, Face, PhoneView } from "./shell.js";

export interface Grid {
  columns: string;
  rows: number;
}

export interface Board {
  key: string;
  title: string;
  grid: Grid;
  cell_shape: number;
  built_in: boolean;
  veiled: boolean;
}

export interface Signs {
  title: string;
  examples: [string, string][];
}

export interface MethodBadge {
  icon: string;
  name: string;
  reminder: string;
  signs: Signs | null;
}

export interface Place {
  rank: number;
  pawn: Pawn;
}

export interface Turn {
  explainer: Face | null;
  team: Face | null;
  method: MethodBadge;
  progress: string;
  mistakes: number;
  warnings: number | null;
  pawns: Pawn[];
  last_round: boolean;
  clock: Countdown | number | null;
  board_on_screen: boolean;
}

export interface Card {
  description: string | null;
  cell: string | null;
  /** A digest, which changes with the close-up. */
  picture: string | null;
  note: string;
  note_icon: string;
  /** Always empty, since a phone has one reader. */
  translations: string[];
}

export interface ShtukaPhoneView extends PhoneView {
  turn: Turn | null;
  board: Board | null;
  card: Card | null;
  standings: Place[];
  coming: Board | null;
}
