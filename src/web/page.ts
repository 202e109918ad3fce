// A page that plays any Plumbline level, and saves the replay.
import { Camera } from './camera.js';
import { Controls } from './controls.js';
import { Key, type Level, Plumbline, PlumblineError, type Proof, type Run, type Values } from './plumbline.js';
import type { Order } from './prover.js';

type Mode = 'ready' | 'playing' | 'paused' | 'ended';

/** After a longer stall the game slows down, rather than play frames that nobody saw. */
const MOST_SECONDS_DUE = 0.1;

const element = (id: string) => document.getElementById(id) as HTMLElement;
const button = (id: string) => element(id) as HTMLButtonElement;
const canvas = element('canvas') as HTMLCanvasElement;
const darkScheme = matchMedia('(prefers-color-scheme: dark)');

function say(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(name);

  if (!response.ok) throw new Error(`${name}: ${response.statusText}`);
  return response;
}

class Page {
  private readonly camera = new Camera(canvas);
  private readonly controls = new Controls(() => this.resume());
  private level: Level;
  private run: Run;
  private mode: Mode = 'ready';
  private prover: Worker | null = null;
  private proof: Proof | null = null;
  /** The inputs that play in the player's place. */
  private script: Uint8Array | null = null;
  private due = 0;
  private lastTime = 0;

  constructor(
    private readonly plumbline: Plumbline,
    private readonly module: WebAssembly.Module,
    presets: { game: string }[],
  ) {
    const first = presets.find(({ game }) => `#${game}` === location.hash) ?? presets[0];

    this.level = plumbline.level(first);
    this.run = this.level.start();
    for (const preset of presets) this.addTab(preset);
    this.connect();
    this.present();
    requestAnimationFrame((time) => this.tick(time));
  }

  private addTab(preset: { game: string }): void {
    const tab = element('games').appendChild(document.createElement('button'));

    tab.textContent = tab.dataset.game = preset.game;
    tab.onclick = () => {
      history.replaceState(null, '', `#${preset.game}`);
      this.open(preset);
    };
  }

  private connect(): void {
    const picker = element('picker') as HTMLInputElement;

    for (const pad of document.querySelectorAll<HTMLElement>('#pad [data-key]')) {
      this.controls.bind(pad, () => Number(pad.dataset.key));
    }
    this.controls.bind(canvas, () => (this.level.info.keys === Key.Jump ? Key.Jump : 0));
    button('open').onclick = () => picker.click();
    picker.onchange = () => void this.openFile(picker.files?.[0]).finally(() => (picker.value = ''));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      void this.openFile(event.dataTransfer?.files[0]);
    });
    button('shuffle').onclick = () => this.open(this.level.write(), { seed: Math.floor(Math.random() * 1e6) });
    button('restart').onclick = button('again').onclick = () => this.restart(null);
    button('watch').onclick = () => this.restart(this.proof?.inputs ?? null);
    button('save').onclick = button('keep').onclick = () => this.save();
    addEventListener('blur', () => this.pause());
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (event.code === 'KeyR') this.restart(null);
      if (event.code !== 'KeyP' && event.code !== 'Escape') return;
      if (this.mode === 'paused') this.resume();
      else this.pause();
    });
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (file) this.open(await file.text(), undefined, file.name);
  }

  /** A level that cannot be played leaves the open one as it is. */
  private open(file: string | object, changes?: Values, name = 'level'): void {
    let level: Level | undefined;

    try {
      level = this.plumbline.level(file, changes);
      level.start().free();
    } catch (error) {
      if (!(error instanceof PlumblineError)) throw error;
      level?.free();
      say('problem', error.message.replace(/^(level:)?/, (place) => (place ? `${name}:` : `${name}: `)));
      return;
    }
    this.level.free();
    this.level = level;
    this.present();
  }

  private present(): void {
    const { name, game, keys } = this.level.info;
    const text = this.level.write();

    say('name', name || 'Untitled');
    say('problem', this.level.warnings[0] ?? '');
    for (const tab of document.querySelectorAll<HTMLElement>('[data-game]')) {
      tab.ariaPressed = String(tab.dataset.game === game);
    }
    for (const part of document.querySelectorAll<HTMLElement>('[data-key]')) {
      part.hidden = (keys & Number(part.dataset.key)) === 0;
    }
    button('shuffle').disabled = !('bands' in (JSON.parse(text) as object));
    this.prove(text);
    this.restart(null);
  }

  private prove(level: string): void {
    this.prover?.terminate();
    this.prover = new Worker(new URL('prover.js', import.meta.url), { type: 'module' });
    this.prover.onmessage = ({ data }: MessageEvent<Proof | null>) => this.showProof(data, 'Not proved');
    this.prover.postMessage({ module: this.module, level } satisfies Order);
    this.showProof(null, 'Proving…');
  }

  private showProof(proof: Proof | null, otherwise: string): void {
    const complete = this.level.info.endless ? 'First floors proved' : 'Proved complete';

    this.proof = proof;
    element('verdict').dataset.verdict = proof?.verdict ?? 'unknown';
    element('verdict').title = proof?.breaks[0] ?? '';
    say('verdict', proof ? { complete, broken: 'Broken', unknown: 'Not proved' }[proof.verdict] : otherwise);
    button('watch').disabled = !proof?.inputs.length;
  }

  private restart(script: Uint8Array | null): void {
    this.run.free();
    this.run = this.level.start();
    this.script = script;
    this.controls.forgetTaps();
    this.setMode(script ? 'playing' : 'ready');
    canvas.focus();
  }

  private pause(): void {
    if (this.mode === 'playing') this.setMode('paused');
  }

  private resume(): void {
    if (this.mode === 'ready' || this.mode === 'paused') this.setMode('playing');
  }

  private setMode(mode: Mode): void {
    const headlines = { ready: '', playing: '', paused: 'Paused', ended: this.run.ending ?? 'The route ends here' };

    this.mode = mode;
    this.due = 0;
    document.body.dataset.mode = mode;
    document.body.dataset.outcome = this.run.outcome;
    say('headline', headlines[mode]);
    say('summary', mode === 'ended' ? `${this.describeCoins()} in ${this.describeTime()}` : '');
  }

  private describeCoins(): string {
    const { counts } = this.run.info;

    return `${this.run.coins} ${this.run.coins === 1 ? counts.slice(0, -1) : counts}`;
  }

  private describeTime(): string {
    return `${(this.run.frame / this.run.info.frameRate).toFixed(1)} s`;
  }

  private play(seconds: number): void {
    const { run, script } = this;

    // Half a frame of slack keeps a display at the game's own rate from skipping and doubling steps.
    for (this.due += seconds * run.info.frameRate; this.due >= 0.5 && this.mode === 'playing'; this.due--) {
      run.step(script ? script[run.frame] : this.controls.take(run.info));
      if (run.outcome !== 'playing' || run.frame === script?.length) this.setMode('ended');
    }
  }

  private tick(time: number): void {
    const seconds = Math.min((time - this.lastTime) / 1000, MOST_SECONDS_DUE);

    this.lastTime = time;
    if (this.mode === 'playing') this.play(seconds);
    this.camera.show(this.run, seconds, darkScheme.matches);
    say('coins', this.describeCoins());
    say('time', this.describeTime());
    button('save').disabled = this.run.frame === 0;
    requestAnimationFrame((next) => this.tick(next));
  }

  private save(): void {
    const link = document.createElement('a');

    this.pause();
    link.href = URL.createObjectURL(new Blob([this.run.record()], { type: 'application/json' }));
    link.download = `${this.run.info.game}.replay.json`;
    link.click();
    URL.revokeObjectURL(link.href);
    canvas.focus();
  }
}

try {
  const module = await WebAssembly.compile(await (await fetchFile('plumbline.wasm')).arrayBuffer());
  const presets = (await (await fetchFile('levels.json')).json()) as { game: string }[];

  new Page(await Plumbline.load(module), module, presets);
} catch (error) {
  say('problem', `The game could not be loaded. ${String(error)}`);
}
