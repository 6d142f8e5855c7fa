// Drawings as JSON. Each interface mirrors the Python class of its name.

import type { Face } from "./shell.js";

export interface SheetView {
  key: string;
  artist: Face;
  editable: boolean;
}

export interface Ink {
  sheet: string;
  stroke: number;
  colour: number;
  start: number;
  points: number[];
  erase: boolean;
}
