/** What a board is told besides its position. */
export interface View {
  flipped: boolean;
  /** Whether the person may move. */
  isOpen: boolean;
  /** Moves to point out. */
  hint: string[];
  /** Takes the person's move, or nothing if they think better of it. */
  onMove: (move?: string) => void;
}
