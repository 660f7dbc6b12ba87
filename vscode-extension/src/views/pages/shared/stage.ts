// Draws a pose: its sprites, and the outlines of its hitboxes.

import type { Pose, PosedHitbox, PosedSprite } from '../../protocol';
import { html, setAttributes, setText, svg } from './dom';
import { decodedPictureOf } from './sprites';

type Area = [x: number, y: number, width: number, height: number];

/** The room that is left around the character, as a share of its size, for a squash or a swing. */
const margin = 0.08;

/** A sprite without a picture is a plain shape, so that its tint and size still show. */
class SpriteShape {
  private readonly tint = svg('feColorMatrix');
  private readonly image = svg('image', { preserveAspectRatio: 'none' });
  private readonly plain = svg('rect', { fill: 'white' });
  readonly element: SVGElement;

  constructor(id: string) {
    const filter = svg('filter', { id, 'color-interpolation-filters': 'linearRGB' }, this.tint);
    this.element = svg('g', { filter: `url(#${id})` }, filter, this.image, this.plain);
  }

  show({ node, placement, tint, additive }: PosedSprite, area: Area, picture: string | undefined): void {
    const [red, green, blue, alpha] = tint;
    setAttributes(this.tint, {
      values: `${red} 0 0 0 0  0 ${green} 0 0 0  0 0 ${blue} 0 0  0 0 0 ${alpha} 0`,
    });
    setAttributes(this.element, { 'data-node': node, class: additive ? 'additive' : '' });
    setAttributes(this.image, { href: picture, display: picture ? 'inline' : 'none' });
    setAttributes(this.plain, { display: picture ? 'none' : 'inline' });
    place(picture ? this.image : this.plain, placement, area);
  }
}

export class Stage {
  private readonly spriteLayer = svg('g');
  private readonly hitboxLayer = svg('g');
  private readonly scene = svg(
    'svg',
    { role: 'img', 'aria-label': 'Preview' },
    this.spriteLayer,
    this.hitboxLayer,
  );
  readonly element = html('div', { class: 'stage checkered empty' }, this.scene);
  private readonly shapes: SpriteShape[] = [];
  private latest: Pose | undefined;
  /** What is in view. It only grows, so that the character's own moves can be seen. */
  private frame: DOMRect | undefined;

  /** Fits the view to the next pose. */
  reframe(): void {
    this.frame = undefined;
  }

  async show(pose: Pose | undefined): Promise<void> {
    this.latest = pose;
    const pictures = await Promise.all(pose?.sprites.map(({ sprite }) => decodedPictureOf(sprite)) ?? []);
    if (pose !== this.latest) {
      return;
    }
    this.element.classList.toggle('empty', !pose);
    if (pose) {
      this.element.dataset.sprite = pose.sprite;
      const areas = pose.sprites.map(areaOf);
      this.showSprites(pose.sprites, areas, pictures);
      this.showHitboxes(pose.hitboxes);
      this.keepInView([
        ...pose.sprites.flatMap(({ placement }, index) => cornersOf(placement, areas[index])),
        ...pose.hitboxes.flatMap(({ placement, area }) => cornersOf(placement, area)),
      ]);
    }
  }

  private showSprites(sprites: PosedSprite[], areas: Area[], pictures: (string | undefined)[]): void {
    this.shapes.splice(sprites.length).forEach(({ element }) => element.remove());
    sprites.forEach((sprite, index) => {
      if (index === this.shapes.length) {
        this.shapes.push(new SpriteShape(`tint-${index}`));
        this.spriteLayer.append(this.shapes[index].element);
      }
      this.shapes[index].show(sprite, areas[index], pictures[index]);
    });
  }

  private showHitboxes(hitboxes: PosedHitbox[]): void {
    const { children } = this.hitboxLayer;
    while (children.length > hitboxes.length) {
      children[hitboxes.length].remove();
    }
    hitboxes.forEach(({ node, placement, area, active }, index) => {
      const box = children[index] ?? this.hitboxLayer.appendChild(svg('rect', {}, svg('title')));
      setAttributes(box, { 'data-node': node, class: active ? 'hitbox active' : 'hitbox' });
      setText(box.children[0], `${node || 'Own'} hitbox, ${active ? 'active' : 'off'}`);
      place(box, placement, area);
    });
  }

  private keepInView(corners: DOMPoint[]): void {
    const { frame } = this;
    const points = corners.filter(({ x, y }) => Number.isFinite(x + y));
    const isInView = ({ x, y }: DOMPoint): boolean =>
      frame !== undefined && frame.left <= x && x <= frame.right && frame.top <= y && y <= frame.bottom;
    if (points.every(isInView)) {
      return;
    }
    const span = (axis: 'x' | 'y', low = Infinity, high = -Infinity): number[] => {
      const values = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      const room = (most - least) * margin;
      return [least < low ? least - room : low, most > high ? most + room : high];
    };
    const [left, right] = span('x', frame?.left, frame?.right);
    const [top, bottom] = span('y', frame?.top, frame?.bottom);
    this.frame = new DOMRect(left, top, right - left, bottom - top);
    this.scene.setAttribute('viewBox', [left, top, right - left, bottom - top].map(inSvgUnits).join(' '));
  }
}

/** Browsers draw filters and images badly where one unit is the whole picture. */
function inSvgUnits(units: number): number {
  return units * 100;
}

function areaOf({ size, origin }: PosedSprite): Area {
  const [width, height] = size[0] === 0 && size[1] === 0 ? [1, 1] : size;
  return [-origin[0] * width, -origin[1] * height, width, height];
}

function cornersOf(placement: number[], [x, y, width, height]: Area): DOMPoint[] {
  const matrix = new DOMMatrix(placement);
  return [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => matrix.transformPoint({ x: across, y: down })),
  );
}

/** A size below zero mirrors the shape. */
function place(shape: Element, placement: number[], [x, y, width, height]: Area): void {
  const { a, b, c, d, e, f } = new DOMMatrix(placement)
    .translate(x, y)
    .scale(Math.sign(width), Math.sign(height));
  setAttributes(shape, {
    transform: `matrix(${a} ${b} ${c} ${d} ${inSvgUnits(e)} ${inSvgUnits(f)})`,
    width: inSvgUnits(Math.abs(width)),
    height: inSvgUnits(Math.abs(height)),
  });
}
