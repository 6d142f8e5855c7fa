// Drawings as JSON. Each interface mirrors the Python class of its name.

export interface Ink {
  sheet: string;
  stroke: number;
  colour: number;
  start: number;
  points: number[];
  erase: boolean;
}
