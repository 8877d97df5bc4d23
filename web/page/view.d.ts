// What web/view_json.cpp sends. All text is in the phone's language already, and is only ever set as text.

interface Action { do: string; name: string; value?: string; note?: string; about?: string }
interface Choice { title: string; kind: "button" | "main" | "off" | "on" | "barred"; action: Action }
interface Group { id: string; title: string; lines: string[]; choices: Choice[]; tone: string }
interface Picture { url: string; title: string }

interface Dispute {
  name: string;
  asks: string;
  standing: string;
  isCall: boolean;
  decides: boolean;
  crops: Picture[];
  answers: Choice[];
  withdraw: Action | null;  // There once it is ruled on.
  annotate: Action | null;  // With the ruling's note.
}

interface Room {
  number: string;
  name: string;
  total: number;
  sure: boolean;
  standing: string;
  notes: string[];
  sheets: Picture[];
  legend: Picture[];
  tally: { text: string; points: string }[];
  questions: Group[];
  books: Group | null;
  cards: Group[];
  cardsFixed: boolean;
  disputes: Dispute[];
  lacksAsteroid: boolean;
}

interface Play {
  heading: string;
  clock: { caption: string; leftMs: number | null; paused: boolean } | null;
  chance: Group | null;
  rooms: Group[];
  cards: Group[];
  panel: Group[];
  footer: Choice[];
}

interface Board { picture: Picture; findings: Group[]; disputes: Dispute[]; settings: Group[]; footer: Choice[] }

interface Field { id: string; title: string; value: string }

interface Box {
  heading: string;
  picture: Picture | null;
  ask: Group;
  tap: Action | null;
  naming: Field | null;
  form: Group | null;
  fields: Field[];
  panel: Group[];
  checklist: Group;
}

interface View {
  version: number;
  maxPhotoBytes: number;
  held: boolean;
  attempt: Group | null;
  attempted: Subject;
  banners: Group[];
  turn: { number: number; tab: Tab | ""; news: string | null };
  undo: (Action | null)[];  // For the Room and its game, the board and the blank sheet.
  redo: (Action | null)[];
  room: Room | null;
  play: Play | null;
  board: Board | null;
  blank: Box;
}

interface Outcome { status: "shown" | "refused"; reason?: string; message?: string }

// The rest is the page's own.

type Tab = "room" | "play" | "board" | "blank";
type Subject = Tab | "same" | "asteroid";
type Child = Node | string | false | null | undefined;

interface Controls {
  act(action: Action): Promise<boolean>;
  photograph(subject: Subject): void;
  redraw(): void;
}
