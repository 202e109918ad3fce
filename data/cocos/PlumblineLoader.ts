// Builds a level that Plumbline exported. Change it freely: an export keeps a changed file.
import {
  _decorator, BoxCollider2D, Color, Component, Graphics, instantiate, JsonAsset, Node, Prefab,
  Size, UITransform,
} from 'cc';

const { ccclass, property } = _decorator;

/** The ground's height in a LevelDef, where y grows upwards. */
export const GROUND_Y = -150;

/** What a studio adds to an object: a kind of its own, and the values of its properties. */
export interface StudioDef {
  kind?: string;
  properties?: Record<string, unknown>;
}

/** A box, by its centre. Without a size, it has its prefab's. */
export interface BoxDef extends StudioDef {
  x: number;
  y: number;
  w?: number;
  h?: number;
}

export interface LevelDef {
  id: string;
  name: string;
  speed: number;
  goalX: number;
  obstacles: (BoxDef & { type: string })[];
  coins: BoxDef[];
  markers?: BoxDef[];
  start?: StudioDef;
  goal?: StudioDef;
}

export interface Placed {
  node: Node;
  kind: string;
  properties: Record<string, unknown>;
}

@ccclass('PlumblineLoader')
export class PlumblineLoader extends Component {
  @property({ type: JsonAsset, tooltip: 'An exported level or campaign' })
  file: JsonAsset | null = null;

  @property({ tooltip: 'Which level of a campaign, from 0' })
  index = 0;

  @property({ type: [Prefab], tooltip: 'The prefabs beside this script, or others with their names' })
  prefabs: Prefab[] = [];

  @property({ tooltip: 'Outline every object, until the prefabs have pictures' })
  outlines = true;

  level: LevelDef | null = null;
  placed: Placed[] = [];

  start(): void {
    if (this.file) this.load(this.file, this.index);
  }

  load(file: JsonAsset, index = 0): void {
    const json = file.json as LevelDef | { levels: LevelDef[] };
    const levels = 'levels' in json ? json.levels : [json];
    const level = levels[index];

    if (!level) throw new Error(`${file.name} has no level ${index}; it has ${levels.length}`);
    this.build(level);
  }

  /** Replaces the level that was built before. The node emits "placed" for each object. */
  build(level: LevelDef): void {
    const goal = this.findPrefab(level.goal?.kind ?? 'goal');
    const flag = (goal.data as Node).getComponent(UITransform)?.contentSize ?? new Size(0, 0);
    const boxes: (BoxDef & { kind: string })[] = [
      ...level.obstacles.map((box) => ({ kind: box.type, ...box })),
      ...level.coins.map((box) => ({ kind: 'coin', ...box })),
      ...(level.markers ?? []).map((box) => ({ kind: 'marker', ...box })),
      { kind: 'goal', x: level.goalX + flag.width / 2, y: GROUND_Y + flag.height / 2, ...level.goal },
    ];

    // A missing prefab throws before anything changes: a level without its spikes is another level.
    const parts = boxes.map((box) => ({ box, prefab: this.findPrefab(box.kind) }));

    this.clear();
    this.level = level;
    for (const { box, prefab } of parts) {
      const placed = { node: this.place(prefab, box), kind: box.kind, properties: box.properties ?? {} };

      this.placed.push(placed);
      this.node.emit('placed', placed);
    }
  }

  clear(): void {
    for (const { node } of this.placed) {
      if (node.isValid) node.destroy();
    }
    this.placed = [];
    this.level = null;
  }

  /** Characters that a file's name cannot hold are written as in a URL. */
  private findPrefab(kind: string): Prefab {
    const prefab = this.prefabs.find(
      (each) => decodeURIComponent((each.data as Node).name).toLowerCase() === kind.toLowerCase(),
    );

    if (!prefab) throw new Error(`Add the prefab for "${kind}" to PlumblineLoader's Prefabs`);
    return prefab;
  }

  private place(prefab: Prefab, box: BoxDef): Node {
    const node = instantiate(prefab);
    const transform = node.getComponent(UITransform) ?? node.addComponent(UITransform);
    const collider = node.getComponent(BoxCollider2D);
    const size = new Size(box.w ?? transform.contentSize.width, box.h ?? transform.contentSize.height);

    // Physics reads a collider when its node joins the scene, so that comes last.
    transform.setContentSize(size);
    if (collider) collider.size = size.clone();
    if (this.outlines) node.addChild(makeOutline(size, node.layer));
    node.setPosition(box.x, box.y, 0);
    node.setParent(this.node);
    return node;
  }
}

function makeOutline({ width, height }: Size, layer: number): Node {
  const node = new Node('Outline');
  const graphics = node.addComponent(Graphics);

  node.layer = layer;
  graphics.lineWidth = 2;
  graphics.strokeColor = new Color(255, 160, 64, 255);
  graphics.rect(-width / 2, -height / 2, width, height);
  graphics.stroke();
  return node;
}
