// A stand-in for the little of Cocos Creator 3's module "cc" that the exported scripts use.

type Class<T = object> = new (...values: never[]) => T;
type Listener = (...values: never[]) => void;

const classes = new Map<string, Class>();

export const _decorator = {
  ccclass: (name: string) => (type: Class) => {
    if (classes.has(name)) throw new Error(`There is a class ${name} already`);
    classes.set(name, type);
  },
  property: (options: { type?: Class | [Class]; tooltip: string }) => (_owner: object, key: string) => {
    if ('type' in options && !options.type) throw new Error(`${key} has an undefined type`);
  },
};

class Emitter {
  private listeners: [string, Listener][] = [];

  on(type: string, listener: Listener): void {
    this.listeners.push([type, listener]);
  }

  off(type: string, listener: Listener): void {
    this.listeners = this.listeners.filter((each) => each[0] !== type || each[1] !== listener);
  }

  emit(type: string, ...values: unknown[]): void {
    for (const [heard, listener] of this.listeners) if (heard === type) listener(...(values as never[]));
  }
}

export class Size {
  constructor(public width = 0, public height = 0) {}

  clone(): Size {
    return new Size(this.width, this.height);
  }
}

export class Vec3 {
  constructor(public x = 0, public y = 0, public z = 0) {}
}

export class Color {
  constructor(public r: number, public g: number, public b: number, public a: number) {}
}

export class Component extends Emitter {
  node!: Node;
}

/** What the engine calls, if a component has it. */
interface Lifecycle {
  onEnable?(): void;
  onDisable?(): void;
}

export class UITransform extends Component {
  _contentSize = new Size(100, 100);

  get contentSize(): Readonly<Size> {
    return this._contentSize;
  }

  setContentSize(size: Size): void {
    this._contentSize = size.clone();
  }
}

export class BoxCollider2D extends Component {
  size = new Size(1, 1);
  sensor = false;
  group = 1;
  /** Physics takes the size once, when the collider joins the scene. */
  body: Size | null = null;

  onEnable(): void {
    this.body = this.size.clone();
  }
}

export class Graphics extends Component {
  lineWidth = 1;
  strokeColor = new Color(0, 0, 0, 255);
  path: number[] = [];
  stroked: number[] = [];

  rect(x: number, y: number, width: number, height: number): void {
    this.path = [x, y, width, height];
  }

  stroke(): void {
    this.stroked = this.path;
  }
}

export class Node extends Emitter {
  _parent: Node | null = null;
  _children: Node[] = [];
  _components: (Component & Lifecycle)[] = [];
  _lpos = new Vec3();
  _layer = 1;
  isValid = true;

  constructor(public _name = '') {
    super();
  }

  get name(): string {
    return this._name;
  }

  get layer(): number {
    return this._layer;
  }

  set layer(layer: number) {
    this._layer = layer;
  }

  getComponent<T extends Component>(type: Class<T>): T | null {
    return (this._components.find((each) => each instanceof type) as T | undefined) ?? null;
  }

  addComponent<T extends Component>(type: Class<T>): T {
    const component = Object.assign(new type(), { node: this });

    this._components.push(component);
    return component;
  }

  addChild(child: Node): void {
    child.setParent(this);
  }

  setParent(parent: Node): void {
    this._parent = parent;
    parent._children.push(this);
    for (const component of this._components) component.onEnable?.();
  }

  setPosition(x: number, y: number, z: number): void {
    this._lpos = new Vec3(x, y, z);
  }

  destroy(): void {
    this._parent?._children.splice(this._parent._children.indexOf(this), 1);
    for (const component of this._components) component.onDisable?.();
    this.isValid = false;
  }
}

export class JsonAsset {
  constructor(public name: string, public json: object | null) {}
}

export class Prefab {
  data: unknown = null;
  source = '';
}

export const Contact2DType = { BEGIN_CONTACT: 'begin-contact' };

export const director = {
  loaded: [] as string[],
  loadScene(name: string): void {
    this.loaded.push(name);
  },
};

for (const [name, type] of Object.entries({ Prefab, Node, UITransform, BoxCollider2D, Size, Vec3, Vec2: Vec3 })) {
  classes.set(`cc.${name}`, type);
}

/** Reads a prefab's file: a list of typed parts, which refer to each other by their place. */
export function deserialize(source: string): Prefab {
  const parts = JSON.parse(source) as Record<string, unknown>[];
  const make = ({ __type__: name }: Record<string, unknown>) => {
    const type = classes.get(name as string);

    if (!type) throw new Error(`There is no class ${name as string}`);
    return new type();
  };
  const made = parts.map(make);
  const fill = (object: object, members: object): object =>
    Object.assign(object, Object.fromEntries(Object.entries(members).map(([key, value]) => [key, revive(value)])));
  const revive = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(revive);
    if (typeof value !== 'object' || value === null) return value;
    return '__id__' in value ? made[value.__id__ as number] : fill(make({ ...value }), value);
  };

  parts.forEach((part, i) => fill(made[i], part));
  return Object.assign(made[0] as Prefab, { source });
}

export function instantiate(prefab: Prefab): Node {
  return deserialize(prefab.source).data as Node;
}
