// What the server sends. bots/core/board/snapshot.py and bots/core/touch/ write it.

type Side = "white" | "black";
/** Each side's checkers by its own point numbers: 0 is off, and 25 the bar. */
type Position = Record<Side, number[]>;
type Step = [source: number, target: number, hits: number];
type Branch = [source: number, target: number, hits: number, next: number];
type TreeNode = [dice: number[], branches: Branch[]];
type Play = { side: Side; steps: Step[] };
/** They start from the position after the steps that come `first`. */
type Arrows = Play & { stroke: "best" | "mistake" | "last" | "own"; first?: Step[] };
type Throw = { dice: number[]; opening: boolean };
type Throws = Partial<Record<Side, Throw>>;
type Cube = { value: number; owner: Side | null; offered: boolean };
/** A roll, a play or a cube action. A play that the reader chose has no `text`. */
type Episode = {
  side: Side;
  before: Position;
  throw?: Throw;
  steps?: Step[];
  cube?: Cube;
  text?: string;
};
type Clock = { left: number; delay: number; running: boolean };
/** `open:ROUTE` leads to another screen, and `open:ROUTE:FRAME` to a frame of a review. */
type Control = { label: string; do: string; tone?: string; pressed?: boolean; disabled?: boolean };
type Menu = { text: string; choices: Control[] };
/** Text in pieces, of which every second one is bold. */
type Rich = string[];
type Hint = { text: Rich; turn: number; best: Step[]; play: string };
type Players = Record<Side, { name: string; score: string }>;
type Result = { lines: { text: string; strong: boolean }[]; won: boolean; limit: Clock | null };

type Look = {
  language: string;
  rightToLeft: boolean;
  words: Record<string, string>;
  colours: Record<string, string>;
  homeRight: boolean;
  guardSeconds: number;
};

/** Who sits where, and whose point numbers are shown. */
type Seats = { look: Look; bottom: Side; numbered: Side; players: Players };

type Snapshot = Seats & {
  match: number;
  turn: number;
  position: Position;
  draft: { frame: number; presses: Step[][] };
  tree: TreeNode[] | null;
  story: Episode[];
  throws: Throws;
  rolling: Side | null;
  toAct: Side | null;
  lastPlay: (Play & { throw: Throw; marked: boolean }) | null;
  arrows: Arrows[];
  cube: Cube | null;
  clocks: Partial<Record<Side, Clock>>;
  title: string;
  news: string[];
  tips: string[];
  talk: string[];
  /** The question of a puzzle or a level, or the verdict on the answer. */
  lead: Rich;
  prompt: string;
  /** Says that another game waits, on a page that cannot open it. */
  elsewhere: string;
  confirm: boolean;
  result: Result | null;
  controls: { turn: Control[]; decisions: Control[]; tools: Control[] };
};

type Entry = { title: string; detail: string; do: string; urgent?: boolean };
type Home = {
  look: Look;
  words: Record<string, string>;
  games: Entry[];
  levels: { choices: Control[]; chosen: string };
  lengths: { choices: Control[]; chosen: string };
  more: Entry[];
  history: Entry[];
};

/** A point on a chart. `chance` is the bottom side's, and null where the coach may not speak. */
type Spot = {
  chance: number | null;
  /** 0 unless it is a mistake, and 3 for a blunder. */
  severity: number;
  /** Whether it is the reader's own mistake, at which Next mistake stops. */
  stop: boolean;
};
/** One decision of a reviewed game, before it is made. Its chance is the one after it. */
type Frame = Spot & {
  side: Side;
  position: Position;
  throws: Throws;
  cube: Cube | null;
  text: Rich;
  arrows: Arrows[];
  canRetry: boolean;
  /** Whether the reason is still to be asked for. */
  unexplained?: boolean;
  /** With the new score, at the game's end. */
  players?: Players;
};
type Review = Seats & {
  words: Record<string, string>;
  title: string;
  frames: Frame[];
  games: Menu | null;
  /** Where to go from the last frame. */
  onward: Control;
};
/** The review of a whole match. A game's spots are those of its frames from 1 on. */
type Overview = {
  look: Look;
  words: Record<string, string>;
  bottom: Side;
  performances: { side: Side; text: Rich }[];
  worst: Entry[];
  games: (Entry & { number: number; spots: Spot[] })[];
};
/** A decision set up to be tried again. */
type Retry = { frame: number; text: string; tree: TreeNode[] | null; choices: Control[] };
type Verdict = { frame: number; text: Rich; right: boolean };

/** `answer` says whether the page's last order was carried out. A snapshot has what changed. */
type Message = {
  answer?: boolean;
  snapshot?: Partial<Snapshot>;
  home?: Home;
  review?: Review;
  overview?: Overview;
  working?: { look: Look; text: string; share: number };
  reason?: { frame: number; text: Rich };
  retry?: Retry;
  verdict?: Verdict;
  hint?: Hint;
  notice?: string;
  menu?: Menu;
  /** Whether this credential opens the home screen. */
  hasHome?: boolean;
  open?: string;
  reconnect?: boolean;
  farewell?: string;
};

// What Telegram's apps and the page give each other.
type Receiver = { receiveEvent(type: string, data?: { is_visible?: boolean } | null): void };
interface Window {
  TelegramWebviewProxy?: { postEvent(type: string, data: string): void };
  Telegram?: { WebView: Receiver };
  TelegramGameProxy?: Receiver;
}
