// A draft as the console sends it. Each interface mirrors the Python class of its name.

export type Box = { left: number; top: number; right: number; bottom: number };
export type Place = { column: number; row: number };

export interface Frame {
  left: number;
  top: number;
  right: number;
  bottom: number;
  turns: number;
}

export interface Layout {
  letters: string;
  columns: number;
  rows: number;
  frame: Frame;
  pinned: boolean;
}

export interface DraftTask {
  id: string;
  description: string;
  cell: string;
  spot: number[] | null;
  method: string | null;
  writer: string;
  revision: number;
}

export interface DraftPicture {
  id: string;
  width: number;
  height: number;
}

export interface DraftBoard {
  id: string;
  name: string;
  layout: Layout;
  tasks: DraftTask[];
  picture: DraftPicture | null;
  saved_key: string;
  saved_look: string;
}

export interface Draft {
  format: number;
  id: string;
  name: string;
  boards: DraftBoard[];
  revision: number;
  saved_revision: number;
  origin: string;
  applied: Record<string, number>;
}

export interface Rules {
  full_game: number;
  name: number;
  description: number;
  columns: number;
  rows: number;
  cell_pixels: number;
  letterings: string[];
  methods: [string, string, string][];
}

export interface ListedDraft {
  id: string;
  name: string;
  tasks: number | null;
  picture: string | null;
  pack: string | null;
}

export type Change =
  | { kind: "name"; name: string }
  | { kind: "board-name"; board: string; name: string }
  | { kind: "layout"; board: string; layout: Layout }
  | { kind: "task"; board: string; task: DraftTask }
  | { kind: "no-picture"; board: string }
  | { kind: "no-board"; board: string };

export type Edit = Change & { number: number; seen: number };
export type Outbox = { draft: string; writer: string; edits: Edit[] };
