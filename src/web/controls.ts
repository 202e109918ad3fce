// The keyboard and the touch pad, as one set of keys.
import { type Info, Key } from './plumbline.js';

const KEYBOARD: Partial<Record<string, number>> = {
  ArrowLeft: Key.Left,
  KeyA: Key.Left,
  ArrowRight: Key.Right,
  KeyD: Key.Right,
  Space: Key.Jump,
  ArrowUp: Key.Jump,
  KeyW: Key.Jump,
  KeyZ: Key.Jump,
  KeyX: Key.Shoot,
};

export class Controls {
  /** By the key's code or the pointer's id. */
  private readonly held = new Map<string | number, number>();
  /** A press that ends between two frames still counts for one. */
  private tapped = 0;

  constructor(private readonly onPress: () => void) {
    addEventListener('keydown', (event) => {
      const key = KEYBOARD[event.code];
      const pushesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;

      if (key === undefined || pushesButton || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) this.press(event.code, key);
    });
    addEventListener('keyup', (event) => this.held.delete(event.code));
    addEventListener('pointerup', (event) => this.held.delete(event.pointerId));
    addEventListener('pointercancel', (event) => this.held.delete(event.pointerId));
    addEventListener('blur', () => this.held.clear());
  }

  bind(element: HTMLElement, key: () => number): void {
    element.addEventListener('pointerdown', (event) => this.press(event.pointerId, key()));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** The keys for the next frame. */
  take({ taps, keys }: Info): number {
    let input = this.tapped;

    if (!taps) this.held.forEach((key) => (input |= key));
    this.tapped = 0;
    return input & keys;
  }

  forgetTaps(): void {
    this.tapped = 0;
  }

  private press(source: string | number, key: number): void {
    this.held.set(source, key);
    this.tapped |= key;
    this.onPress();
  }
}
