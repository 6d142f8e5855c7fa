// Scores as JSON. Each interface mirrors the Python class of its name.

import type { Face } from "./shell.js";

export interface Pawn {
  face: Face;
  score: number;
  moved: number;
  resting: boolean;
}

export interface PodiumPlace {
  face: Face;
  members: Face[];
  score: number;
  rank: number;
}

export interface Award {
  icon: string;
  title: string;
  face: Face;
  value: string;
  record: boolean;
  shared_with: Face[];
}

export interface PodiumPage {
  headline: string;
  places: PodiumPlace[];
  awards: Award[];
  detail: string;
  tally: Pawn[];
  gone: Face[];
  celebrates: boolean;
}
