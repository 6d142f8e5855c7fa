// The buzzer's part of a view, as JSON. Each interface mirrors the Python class of its name.

export interface Buzzer {
  state: "waiting" | "open" | "early" | "won" | "closed";
  label: string;
  opens_at: number | null;
  open_label: string;
  early_label: string;
}
