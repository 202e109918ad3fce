// Fits a run's field to a canvas, and follows the player.
import { paint } from './paint.js';
import type { Run } from './plumbline.js';

/** In the level's pixels, the least that is in view along the axis. */
const LEAST_VIEW = 640;
/** How far along the view the player is kept, and the seconds that a downward camera lags by. */
const PLACE_SIDEWAYS = 0.25;
const PLACE_DOWNWARDS = 0.42;
const LAG = 0.16;

export class Camera {
  private readonly context: CanvasRenderingContext2D;
  private followed: Run | null = null;
  private focus = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  show(run: Run, seconds: number, dark: boolean): void {
    const { field, sideways } = run.info;
    const { width, height } = this.resize();
    const player = run.get(sideways ? 'x' : 'y');
    const shown = (size: number) => (Number.isFinite(size) ? size : LEAST_VIEW);
    const scale = Math.min(width / shown(field.right - field.left), height / shown(field.bottom - field.top));

    if (scale === 0) return;
    this.focus = sideways || run !== this.followed ? player : player + (this.focus - player) * Math.exp(-seconds / LAG);
    this.followed = run;

    const start = (low: number, high: number, view: number, place: number) =>
      Number.isFinite(high - low) ? (low + high - view) / 2 : this.focus - place * view;
    const x = start(field.left, field.right, width / scale, PLACE_SIDEWAYS);
    const y = start(field.top, field.bottom, height / scale, PLACE_DOWNWARDS);
    const shapes = sideways ? run.draw(x, width / scale, { dark }) : run.draw(y, height / scale, { dark });

    paint(this.context, shapes, { x, y, scale, dark });
  }

  private resize(): { width: number; height: number } {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.canvas.clientHeight * devicePixelRatio);

    if (width !== this.canvas.width || height !== this.canvas.height) Object.assign(this.canvas, { width, height });
    return { width, height };
  }
}
