// What the server sends. bots/core/board/snapshot.py and bots/core/touch/ write it.

type Side = "white" | "black";
/** Each side's checkers by its own point numbers: 0 is off, and 25 the bar. */
type Position = Record<Side, number[]>;
type Step = [source: number, target: number, hits: number];
type Branch = [source: number, target: number, hits: number, next: number];
type TreeNode = [dice: number[], branches: Branch[]];
type Play = { side: Side; steps: Step[] };
type Arrows = Play & { stroke: "best" | "mistake" };
type Throw = { dice: number[]; opening: boolean };
type Throws = Partial<Record<Side, Throw>>;
type Episode = { side: Side; before: Position; throw?: Throw; steps?: Step[] };
type Cube = { value: number; owner: Side | null; offered: boolean };
type Clock = { left: number; delay: number; running: boolean };
type Control = { label: string; do: string; tone: string };
type Menu = { text: string; choices: Control[]; turn?: number; best?: Step[] };

type Look = {
  language: string;
  rightToLeft: boolean;
  words: Record<string, string>;
  colours: Record<string, string>;
  homeRight: boolean;
  confirm: boolean;
  guardSeconds: number;
};

type Snapshot = {
  match: number;
  turn: number;
  look: Look;
  bottom: Side;
  numbered: Side;
  position: Position;
  draft: { frame: number; presses: Step[][] };
  tree: TreeNode[] | null;
  story: Episode[];
  throws: Throws;
  rolling: Side | null;
  lastPlay: Play | null;
  arrows: Arrows[];
  cube: Cube | null;
  players: Record<Side, { name: string; score: string; toAct: boolean }>;
  clocks: Partial<Record<Side, Clock>>;
  title: string;
  news: string[];
  talk: string[];
  prompt: string;
  result: { text: string; strong: boolean }[] | null;
  controls: { turn: Control[]; decisions: Control[]; tools: Control[] };
};

/** `answer` says whether the page's last order was carried out. A snapshot has what changed. */
type Message = {
  answer?: boolean;
  snapshot?: Partial<Snapshot>;
  notice?: string;
  menu?: Menu;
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
