// What the console says of packs and spreadsheets. Each interface mirrors the Python class of its name.

export interface ListedBoard {
  key: string;
  name: string;
  tasks: number;
  picture: boolean;
  remark: string;
}

export interface ListedPack {
  name: string;
  boards: ListedBoard[];
}

export interface Said {
  place: string;
  text: string;
}

export interface ReadBoard {
  name: string;
  tasks: number;
  remark: string;
  samples: [string, string][];
}

export interface Report {
  faults: Said[];
  remarks: Said[];
  boards: ReadBoard[];
  left_out: number;
  encodings: Record<string, string>;
}
