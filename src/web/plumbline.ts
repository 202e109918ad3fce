// libplumbline for JavaScript: the very rules that the editor proves levels by. See library.md.

/** Combine them with `|`. */
export const Key = { Left: 1, Right: 2, Jump: 4, Shoot: 8, Press: 16, Release: 32 } as const;
export const GameEvent = { TakeOff: 1, Landing: 2, Coin: 4, Hurt: 8, Item: 16 } as const;

const OUTCOMES = ['playing', 'won', 'dead'] as const;
const VERDICTS = ['complete', 'broken', 'unknown'] as const;
const SHAPE_TYPES = [
  'box', 'ellipse', 'teeth-down', 'teeth-up', 'triangle', 'star', 'saw', 'line', 'bold-line', 'number',
] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** Values by their names in Plumbline's files. */
export type Values = Record<string, number | string | bigint>;

/** The top left corner and the size, in pixels; y grows downwards. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Info {
  game: string;
  name: string;
  /** What the game counts: coins, points or saves. */
  counts: string;
  frameRate: number;
  /** The keys that have an effect. */
  keys: number;
  /** Give a key for one frame each time it is pressed, however long it is held. */
  taps: boolean;
  /** The axis, along which play goes, is x rather than y. */
  sideways: boolean;
  endless: boolean;
  /** Infinite along the axis, except in a room. */
  field: { left: number; top: number; right: number; bottom: number };
}

export interface LevelObject extends Box {
  id: number;
  kind: string;
  properties: Record<string, unknown>;
  /** The run that listed it has picked it up. */
  taken: boolean;
}

export interface Shape extends Box {
  type: (typeof SHAPE_TYPES)[number];
  /** Its meaning depends on the type; see plumbline.h. */
  size: number;
  /** 0xRRGGBBAA. */
  colour: number;
}

export interface Proof {
  verdict: (typeof VERDICTS)[number];
  optimal: boolean;
  coins: number;
  /** The keys of each frame of the best route. */
  inputs: Uint8Array;
  /** The ids of the objects that it visits. */
  route: number[];
  breaks: string[];
}

export class PlumblineError extends Error {
  override name = 'PlumblineError';
}

type Argument = number | string | null;

/** The compiled library, and the passing of text to and from it. */
class Engine {
  private readonly memory: WebAssembly.Memory;
  /** Where a call leaves its error or its count. */
  readonly out: number;

  constructor(private readonly exports: WebAssembly.Exports) {
    this.memory = exports.memory as WebAssembly.Memory;
    this.get('_initialize')();
    this.out = this.allocate(4);
  }

  /** A view does not outlast a call, which may grow the memory. */
  get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  get(name: string): (...values: number[]) => number {
    return this.exports[name] as (...values: number[]) => number;
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address, length);
  }

  text(address: number): string {
    const rest = new Uint8Array(this.memory.buffer, address);

    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  takeText(address: number): string {
    const text = this.text(address);

    this.call('free', address);
    return text;
  }

  /** Lists the texts of a function that takes an index, and gives NULL past the last. */
  texts(name: string, handle: number): string[] {
    const texts = [];

    for (let address; (address = this.address(name, handle, texts.length)) !== 0; ) {
      texts.push(this.text(address));
    }
    return texts;
  }

  call(name: string, ...values: Argument[]): number {
    const numbers = values.map((value) => (typeof value === 'string' ? this.store(value) : (value ?? 0)));
    const result = this.get(`plumbline_${name}`)(...numbers);

    numbers.forEach((address, i) => {
      if (typeof values[i] === 'string') this.get('plumbline_free')(address);
    });
    return Number(result);
  }

  address(name: string, ...values: Argument[]): number {
    return this.call(name, ...values) >>> 0;
  }

  /** For a function whose last argument is an error. */
  attempt(name: string, ...values: Argument[]): number {
    const address = this.address(name, ...values, this.out);

    if (address === 0) throw new PlumblineError(this.takeText(this.word(this.out)));
    return address;
  }

  private allocate(size: number): number {
    const address = this.get('malloc')(size) >>> 0;

    if (address === 0) throw new PlumblineError('out of memory');
    return address;
  }

  private store(text: string): number {
    // C would take a NUL for the end, and miss what follows. No JSON holds either character.
    const bytes = new TextEncoder().encode(`${text.split('\0').join('\x01')}\0`);
    const address = this.allocate(bytes.length);

    this.bytes(address, bytes.length).set(bytes);
    return address;
  }
}

function toJson(value: object | undefined): string | null {
  if (value === undefined) return null;
  return JSON.stringify(value, (_, member: unknown) => (typeof member === 'bigint' ? member.toString() : member));
}

// These follow the structures of plumbline.h, as wasm32 lays them out.

function readBox(view: DataView, at: number): Box {
  const real = (index: number) => view.getFloat64(at + 8 * index, true);

  return { x: real(0), y: real(1), width: real(2), height: real(3) };
}

function readInfo(engine: Engine, at: number): Info {
  const { x: left, y: top, width: right, height: bottom } = readBox(engine.view, at);
  const [taps, sideways, endless] = engine.bytes(at + 52, 3);

  return {
    game: engine.text(engine.word(at + 32)),
    name: engine.text(engine.word(at + 36)),
    counts: engine.text(engine.word(at + 40)),
    frameRate: engine.word(at + 44),
    keys: engine.word(at + 48),
    taps: taps === 1,
    sideways: sideways === 1,
    endless: endless === 1,
    field: { left, top, right, bottom },
  };
}

function readProperty(engine: Engine, at: number): [string, unknown] {
  const number = engine.view.getFloat64(at, true);
  const text = () => engine.text(engine.word(at + 12));
  const readers = [() => number, () => number === 1, text, (): unknown => JSON.parse(text())];

  return [engine.text(engine.word(at + 8)), readers[engine.word(at + 16)]()];
}

function readObject(engine: Engine, at: number): LevelObject {
  const first = engine.word(at + 44);
  const properties = Array.from({ length: engine.word(at + 48) }, (_, i) => readProperty(engine, first + 24 * i));

  return {
    id: Number(engine.view.getBigInt64(at, true)),
    kind: engine.text(engine.word(at + 40)),
    ...readBox(engine.view, at + 8),
    properties: Object.fromEntries(properties),
    taken: engine.view.getUint8(at + 52) === 1,
  };
}

function listObjects(engine: Engine, level: number, info: Info, from: number, to: number): LevelObject[] {
  const objects = [];

  if (info.endless && !(to < Infinity)) throw new PlumblineError('an endless level is listed by range');
  engine.call('level_seek', level, from);
  for (let at; (at = engine.address('level_next', level)) !== 0; ) {
    const object = readObject(engine, at);

    if ((info.sideways ? object.x : object.y) > to) break;
    objects.push(object);
  }
  return objects;
}

/** It holds memory that JavaScript does not collect, until free(). */
abstract class Handle {
  constructor(
    protected readonly engine: Engine,
    private readonly type: string,
    private pointer: number,
  ) {}

  free(): void {
    this.engine.call(`${this.type}_free`, this.pointer);
    this.pointer = 0;
  }

  protected get handle(): number {
    if (this.pointer === 0) throw new PlumblineError(`this ${this.type} has been freed`);
    return this.pointer;
  }

  /** A level's setting or a run's state field; for a named value, its place in the list. */
  get(name: string): number {
    const value = this.engine.call(`${this.type}_get`, this.handle, name);

    if (Number.isNaN(value)) throw new PlumblineError(`this ${this.type} has no “${name}”`);
    return value;
  }
}

class Level extends Handle {
  readonly info = readInfo(this.engine, this.engine.address('level_get_info', this.handle));
  /** What was read but has no effect. */
  readonly warnings = this.engine.texts('level_get_warning', this.handle);

  /** Those that reach into a range along the axis, in order. */
  objects(from = -Infinity, to = Infinity): LevelObject[] {
    return listObjects(this.engine, this.handle, this.info, from, to);
  }

  /** The text of a level file. A baked one lists every object. */
  write({ baked = false } = {}): string {
    return this.engine.takeText(this.engine.attempt('level_write', this.handle, Number(baked)));
  }

  /** From the usual start, or from some state fields. */
  start(state?: Values): Run {
    return new Run(this.engine, this.engine.attempt('run_new', this.handle, toJson(state)), this.info);
  }
}

class Run extends Handle {
  private readonly stepper = this.engine.get('plumbline_run_step');

  constructor(engine: Engine, pointer: number, readonly info: Info) {
    super(engine, 'run', pointer);
  }

  /** Plays one frame with these keys held, and returns its GameEvents. */
  step(keys: number): number {
    return this.stepper(this.handle, keys);
  }

  get frame(): number {
    return this.engine.call('run_get_frame', this.handle);
  }

  get outcome(): Outcome {
    return OUTCOMES[this.engine.call('run_get_outcome', this.handle)];
  }

  get coins(): number {
    return this.engine.call('run_get_coins', this.handle);
  }

  /** Such as "The ceiling caught up"; null while it goes on. */
  get ending(): string | null {
    const address = this.engine.address('run_get_ending', this.handle);

    return address === 0 ? null : this.engine.text(address);
  }

  /** The hash that a replay holds for this frame. */
  get hash(): number {
    return this.engine.call('run_hash', this.handle) >>> 0;
  }

  /** Every state field. Another run can start from it. */
  get state(): Values {
    return JSON.parse(this.engine.takeText(this.engine.address('run_write_state', this.handle))) as Values;
  }

  /** As the level's, but with what this run has taken, and if adaptive, as it has changed. */
  objects(from = -Infinity, to = Infinity): LevelObject[] {
    return listObjects(this.engine, this.engine.address('run_get_level', this.handle), this.info, from, to);
  }

  /** The frame as the editor draws it, from back to front, for a view that starts at `from` on the axis. */
  draw(from: number, length: number, { dark = false } = {}): Shape[] {
    const first = this.engine.address('run_draw', this.handle, from, length, Number(dark), this.engine.out);
    const view = this.engine.view;

    return Array.from({ length: this.engine.word(this.engine.out) }, (_, i) => {
      const at = first + 48 * i;

      return Object.assign(readBox(view, at), {
        size: view.getFloat64(at + 32, true),
        type: SHAPE_TYPES[view.getUint32(at + 40, true)],
        colour: view.getUint32(at + 44, true),
      });
    });
  }

  /** The best way on from here. It can take seconds, so a page calls it in a worker. */
  solve(options?: Values): Proof {
    const engine = this.engine;
    const proof = engine.attempt('solve', this.handle, toJson(options));
    const inputs = engine.bytes(engine.address('proof_get_inputs', proof, engine.out), engine.word(engine.out));
    const ids = engine.address('proof_get_route', proof, engine.out);
    const route = Array.from({ length: engine.word(engine.out) }, (_, i) =>
      Number(engine.view.getBigInt64(ids + 8 * i, true)),
    );
    const result = {
      verdict: VERDICTS[engine.call('proof_get_verdict', proof)],
      optimal: engine.call('proof_is_optimal', proof) === 1,
      coins: engine.call('proof_get_coins', proof),
      inputs: inputs.slice(),
      route,
      breaks: engine.texts('proof_get_break', proof),
    };

    engine.call('proof_free', proof);
    return result;
  }

  /** The text of a replay file of the run so far. */
  record(): string {
    return this.engine.takeText(this.engine.address('run_record', this.handle));
  }
}

export type { Level, Run };

export class Plumbline {
  private constructor(private readonly engine: Engine) {}

  /** Takes the bytes of plumbline.wasm, or the module that they compile to. */
  static async load(wasm: BufferSource | WebAssembly.Module): Promise<Plumbline> {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);

    // The library writes to a file only to say that it is out of memory, and then it stops.
    const outOfMemory = () => {
      throw new PlumblineError('out of memory');
    };
    const wasi = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, outOfMemory]));
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi });

    return new Plumbline(new Engine(instance.exports));
  }

  get version(): string {
    return this.engine.text(this.engine.address('version'));
  }

  /** Takes a level file's text, or what it parses to. `changes` sets the seed, settings and band parameters. */
  level(file: string | object, changes?: Values): Level {
    const text = typeof file === 'string' ? file : toJson(file);

    return new Level(this.engine, 'level', this.engine.attempt('level_new', text, toJson(changes)));
  }
}
