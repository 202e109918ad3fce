// Paints a run's shapes on a canvas.
import type { Shape } from './plumbline.js';

type Context = CanvasRenderingContext2D;

/** The field's colours at the top and the bottom of the view. */
const SKIES = { light: ['#d6ebfb', '#fdf8ee'], dark: ['#181b30', '#2b2634'] };
const DASHES = [[], [6, 4], [2, 3]];
const TRIANGLES = [
  [[0, 1], [0.5, 0], [1, 1]],
  [[0, 0], [1, 0.5], [0, 1]],
  [[1, 0], [0, 0.5], [1, 1]],
  [[0, 0], [0.5, 1], [1, 0]],
];

/** Corners count from 0 to 1 across the shape's box. */
function addPolygon(context: Context, { x, y, width, height }: Shape, corners: number[][]): void {
  for (const [across, down] of corners) context.lineTo(x + across * width, y + down * height);
}

function starCorners(points: number, notch: number, degrees: number): number[][] {
  return Array.from({ length: 2 * points }, (_, corner) => {
    const angle = Math.PI * (degrees / 180 + corner / points);
    const reach = corner % 2 === 0 ? 0.5 : notch / 2;

    return [0.5 + reach * Math.sin(angle), 0.5 - reach * Math.cos(angle)];
  });
}

function teethCorners({ width, size }: Shape, root: number): number[][] {
  const count = Math.min(Math.max(Math.floor(width / size), 1), 1000);

  return Array.from({ length: 2 * count + 1 }, (_, corner) => [corner / count / 2, Math.abs(root - (corner % 2))]);
}

/** Edges fall on whole pixels, so that neighbouring tiles show no seam. */
function addBox(context: Context, { x, y, width, height, size }: Shape, scale: number): void {
  const snap = (value: number) => Math.round(value * scale) / scale;
  const across = Math.max(snap(x + width) - snap(x), 1 / scale);
  const down = Math.max(snap(y + height) - snap(y), 1 / scale);

  context.roundRect(snap(x), snap(y), across, down, Math.max(size, 0));
}

function paintShape(context: Context, shape: Shape, scale: number): void {
  const { x, y, width, height, size } = shape;

  context.fillStyle = context.strokeStyle = `#${shape.colour.toString(16).padStart(8, '0')}`;
  context.beginPath();
  switch (shape.type) {
    case 'box':
      addBox(context, shape, scale);
      break;
    case 'ellipse':
      context.ellipse(x + width / 2, y + height / 2, Math.abs(width) / 2, Math.abs(height) / 2, 0, 0, 2 * Math.PI);
      break;
    case 'teeth-down':
    case 'teeth-up':
      addPolygon(context, shape, teethCorners(shape, shape.type === 'teeth-up' ? 1 : 0));
      break;
    case 'triangle':
      addPolygon(context, shape, TRIANGLES[size]);
      break;
    case 'star':
      addPolygon(context, shape, starCorners(5, 0.45, size));
      break;
    case 'saw':
      addPolygon(context, shape, starCorners(12, 0.74, size));
      break;
    case 'line':
    case 'bold-line':
      context.lineWidth = shape.type === 'line' ? 1.2 : 2.5;
      context.setLineDash(DASHES[size]);
      addPolygon(context, shape, [[0, 0], [1, 1]]);
      context.stroke();
      return;
    case 'number':
      context.font = `bold ${Math.max(1.2 * height, 8)}px system-ui, sans-serif`;
      context.fillText(String(size), x, y + height / 2);
      return;
  }
  context.fill();
}

export interface View {
  /** Its top left corner in the level. */
  x: number;
  y: number;
  /** Canvas pixels to one of the level's. */
  scale: number;
  dark: boolean;
}

export function paint(context: Context, shapes: Shape[], { x, y, scale, dark }: View): void {
  // A canvas counts in single precision, so deep floors are brought near the origin first.
  const left = Math.round(x * scale) / scale;
  const top = Math.round(y * scale) / scale;
  const [field, ...others] = shapes.map((shape) => ({ ...shape, x: shape.x - left, y: shape.y - top }));
  const sky = context.createLinearGradient(0, 0, 0, context.canvas.height / scale);

  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  context.textBaseline = 'middle';
  SKIES[dark ? 'dark' : 'light'].forEach((colour, stop) => sky.addColorStop(stop, colour));
  context.fillStyle = sky;
  context.fillRect(field.x, field.y, field.width, field.height);
  for (const shape of others) paintShape(context, shape, scale);
}
