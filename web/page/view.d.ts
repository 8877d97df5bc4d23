// What web/view.cpp sends. All text is in the phone's language already, and is only ever set as text.

interface Action { do: string; seen: number; name: string; value: unknown; note?: string }
interface Choice { title: string; on: boolean; action: Action }
interface Group { title: string; options: Choice[] }
interface Picture { url: string; title: string }

interface Matter {
  name: string;
  asks: string;
  standing: string;
  closeCall: boolean;
  decides?: boolean;
  note?: string;  // Absent where a ruling takes no note.
  crops: Picture[];
  options: Choice[];
  withdraw: Action | null;  // There once it is ruled on.
}

interface Room {
  number: number;
  name: string;
  total: number;
  sure: boolean;
  standing: string;
  sheets: Picture[];
  legend: Picture[];
  tally: { text: string; points: string }[];
  notes: string[];
  fouls: Group[];
  cards: Group[];
  cardsFixed: boolean;
  matters: Matter[];
  lacksAsteroid: boolean;
  unsaved: boolean;
  undo: Action | null;
  redo: Action | null;
  accept: Choice | null;
}

interface Board { picture: Picture; sections: { title: string; lines: string[] }[]; matters: Matter[] }

interface Blank {
  picture: Picture;
  found: string[];
  problems: string[];
  footprints: { picture: Picture; action: Action } | null;
  keep: Action | null;
}

interface View {
  version: number;
  maxPhotoBytes: number;
  prompt: string;
  held: boolean;
  room: Room | null;
  board: Board | null;
  blank: Blank | null;
}

interface Outcome { status: "shown" | "handed_on" | "repeated" | "refused"; reason?: string; message?: string }

// The rest is the page's own.

type Tab = "room" | "board" | "blank";
type Subject = Tab | "same" | "asteroid";
type Child = Node | string | false | null | undefined;

interface Controls {
  act(action: Action): void;
  photograph(subject: Subject): void;
  redraw(): void;
}
