// A play in the making. The server's tree says what is legal: there are no rules here.

export const OFF = 0;
export const BAR = 25;
/** @type {Side[]} */
export const SIDES = ["white", "black"];

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "white" ? "black" : "white");

/** @type {(point: number) => string} */
export const pointName = (point) => ({ [OFF]: "off", [BAR]: "bar" })[point] ?? String(point);

/** @type {(counts: number[]) => number} */
export const pips = (counts) => counts.reduce((sum, count, point) => sum + count * point, 0);

/**
 * @param {Position} position
 * @param {Side} side
 * @param {Step[]} steps
 * @returns {Position}
 */
export function after(position, side, steps) {
  const moved = { white: [...position.white], black: [...position.black] };
  for (const [source, target, hits] of steps) {
    moved[side][source]--;
    moved[side][target]++;
    moved[other(side)][BAR - target] -= hits;
    moved[other(side)][BAR] += hits;
  }
  return moved;
}

/**
 * The position from which these steps led to this one.
 * @param {Position} position
 * @param {Side} side
 * @param {Step[]} steps
 */
export function before(position, side, steps) {
  const moved = after(position, side, steps);
  /** @param {Side} each */
  const undone = (each) => position[each].map((count, point) => 2 * count - moved[each][point]);
  return { white: undone("white"), black: undone("black") };
}

/**
 * The rest of a play, or nothing once a step has strayed from it.
 * @param {Step[]} play
 * @param {Step[]} played
 */
export function stillToPlay(play, played) {
  const rest = [...play];
  for (const [source, target] of played) {
    const index = rest.findIndex(([from, to]) => from === source && to === target);
    if (index < 0) return [];
    rest.splice(index, 1);
  }
  return rest;
}

/** What is left of a turn once some of its steps have been played. */
export class Turn {
  /**
   * @param {TreeNode[]} tree
   * @param {Step[]} played
   */
  constructor(tree, played) {
    let node = tree[tree.length - 1];
    for (const [source, target] of played) {
      const branch = node[1].find(([from, to]) => from === source && to === target);
      node = branch ? tree[branch[3]] : [[], []];
    }
    this.tree = tree;
    this.dice = node[0];
    this.branches = node[1];
    this.sources = [...new Set(this.branches.map(([source]) => source))];
    this.complete = this.branches.length === 0;
  }

  /**
   * Where a checker can end up, and how: by the fewest steps, and hitting nothing on the way if
   * that can be helped. To hit and go on, a player moves twice.
   * @param {number} source
   */
  landings(source) {
    /** @type {Map<number, Step[]>} */
    const found = new Map();
    /** @type {(steps: Step[]) => number} */
    const cost = (steps) => 10 * steps.length + steps.slice(0, -1).filter((step) => step[2]).length;
    /** @type {(from: number, branches: Branch[], soFar: Step[]) => void} */
    const walk = (from, branches, soFar) => {
      for (const [start, target, hits, next] of branches) {
        if (start !== from) continue;
        /** @type {Step[]} */
        const steps = [...soFar, [start, target, hits]];
        const known = found.get(target);
        if (!known || cost(steps) < cost(known)) found.set(target, steps);
        walk(target, this.tree[next][1], steps);
      }
    };
    walk(source, this.branches, []);
    return found;
  }

  /**
   * Where the bigger die takes a checker.
   * @param {number} source
   */
  furthest(source) {
    return Math.min(...this.branches.filter(([from]) => from === source).map(([, to]) => to));
  }
}
