// What web/view_json.cpp sends. All text is in the phone's language already, and is only ever set as text.

interface Action { do: string; name: string; value?: string; note?: string; about?: string }
interface Choice { title: string; kind: "button" | "main" | "off" | "on" | "barred"; action: Action }
interface Group { id: string; title: string; lines: string[]; choices: Choice[]; tone: string }
interface Picture { url: string; title: string }

interface Spot { sheet: number; x: number; y: number }
interface Picked { name: string; spot?: Spot; crop?: Picture; additions?: Group }
interface Welcome { title: string; words: string; steps: string[]; ownBox: Choice; print: string; sample: string }

interface Dispute {
  name: string;
  title: string;
  before: string;  // These two are names, for the tour of the overlaps.
  next: string;
  spots?: Spot[];
  asks: string;
  standing: string;
  isCall: boolean;
  decides: boolean;
  crops: Picture[];
  frame?: Picture;  // As it happened.
  answers: Choice[];
  withdraw: Action | null;  // There once it is ruled on.
  annotate: Action | null;  // With the ruling's note.
}

interface Place { x: number; y: number; degrees: number }
interface CloudBox extends Place { width: number; height: number; lay: Action }

// Lengths are in millimetres.
interface Sheet {
  picture: Picture;
  blank: Picture;
  replay: string;  // Where to ask for it.
  prefix: string;  // Of a place on it, in an action.
  width: number;
  height: number;
  cloudBox: CloudBox | null;
  laying: Group | null;
}

interface Field { id: string; title: string; value: string; options: string[]; isCount: boolean }
interface Form { group: Group; fields: Field[] }

interface Room {
  number: string;
  name: string;
  total: number;
  sure: boolean;
  standing: string;
  notes: string[];
  fileName: string;
  sheets: Sheet[];
  legend: Picture[];
  tally: { text: string; points: string }[];
  questions: Group[];
  books: Group | null;
  cards: Group[];
  cardsFixed: boolean;
  filmed: boolean;
  disputes: Dispute[];
  firstOverlap: string;
  tour: string;
  lacksAsteroid: boolean;
}

interface Hideout { spaces: number; redCoins: number[]; stars: number[]; ticked: number }
interface Sound { url: string; rate: number }  // One channel of 16 bits.

interface Play {
  hideout: Hideout;
  wantsPhoto: boolean;
  watched: boolean;
  begin: Choice | null;  // Starts the timer, while the camera is checked.
  handCount: Form | null;
  heading: string;
  clock: { caption: string; leftMs: number | null; paused: boolean } | null;
  chance: Group | null;
  rooms: Group[];
  cards: Group[];
  panel: Group[];
  footer: Choice[];
}

interface Board { picture: Picture; findings: Group[]; disputes: Dispute[]; settings: Group[]; footer: Choice[] }

interface Box {
  heading: string;
  picture: Picture | null;
  ask: Group;
  tap: Action | null;
  naming: Field | null;
  form: Form | null;
  panel: Group[];
  checklist: Group;
}

interface View {
  version: number;
  maxPhotoBytes: number;
  beat: string;  // Goes with the next request, whose answer then has the sound that is due.
  sound: Sound | null;
  held: boolean;
  attempt: Group | null;
  attempted: Subject;
  banners: Group[];
  turn: { number: number; tab: Tab | ""; news: string | null };
  undo: (Action | null)[];  // For the Room and its game, the board and the blank sheet.
  redo: (Action | null)[];
  welcome: Welcome | null;
  room: Room | null;
  play: Play | null;
  setup: Form | null;
  board: Board | null;
  blank: Box;
}

interface Outcome { status: "shown" | "refused"; reason?: string; message?: string }

interface Replay { points: { seconds: number; step: string }[]; counts: { seconds: number; words: string }[] }

// From web/viewfinder.cpp.
interface Glance {
  advice: string;
  isFault: boolean;
  outline: number[][];
  name: string;
  readiness: number;
  capture?: boolean;
  watched?: boolean;
}

// From web/shelf.cpp. "shelf/open", "shelf/remove" and "shelf/file" take a file's name as their body, "shelf/import" takes
// files, and "shelf/keep" keeps the case that is shown.
interface Item { title: string; detail: string; files: string[]; opens: boolean; removes: boolean }
interface Shelf { games: Item[]; cases: Item[]; box: Item[]; records: string[] }

// The rest is the page's own.

type Tab = "room" | "play" | "board" | "blank" | "shelf";
type Subject = Exclude<Tab, "shelf"> | "same" | "asteroid";
type Child = Node | string | false | null | undefined;

// On a wide screen the two stand side by side.
interface Layout { stage: Child[]; side?: Child[]; sideFirst?: boolean }

interface Controls {
  act(action: Action): Promise<boolean>;
  disputes(): Dispute[];
  outcome(): Child;
  perform(request: () => Promise<Outcome>, news?: string): Promise<boolean>;
  photograph(subject: Subject): void;
  redraw(): void;
  trySample(): void;
  turnTo(tab: Tab): void;
}

// What only the web app has.
interface Device {
  trouble: string;  // The code of a word.
  isPersistent: boolean;
  worksOffline: boolean;
  update: (() => void) | null;  // Starts a newer version.
  changed(): void;
}

interface Link {
  device: Device | null;
  pictureAt(url: string): Promise<string>;
  // With a signal it may take any time. The status is 0 if there was no answer.
  ask(target: string, body?: any, options?: { progress?: (share: number) => void; signal?: AbortSignal }):
    Promise<{ status: number; body: Blob | null }>;
}

// Newer than TypeScript's own declarations.
interface Navigator {
  wakeLock?: { request(kind: "screen"): Promise<{ release(): void }> };
  audioSession?: { type: string };
}
