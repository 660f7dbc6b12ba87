// The states and arrows as elements. The sheet has coordinates of its own, in which text is of full size and
// each `pos` is multiplied by the spread.

import type { Graph, GraphNode, Problem } from '../../../protocol';
import { setAttributes, svg } from '../../shared/dom';
import { problemsIn } from '../../shared/problems';
import { type Box, inverse, type Point, pointOn, scaled, scaledBox, type Size } from '../geometry';
import { Arrangement, type Drawn } from './arrangement';
import { arrowLooks, ArrowShape } from './arrow_shape';
import { type Figures, signPlaces } from './figures';
import { arrowOf, type Focus, type Item } from './focus';
import { Lift } from './lift';
import { drawNode, placeAt } from './node_shape';
import type { StateBox } from './obstacles';
import { ShapePool } from './shape_pool';
import type { Level } from './zoom_levels';

interface Picture {
  graph: Graph;
  figures: Figures;
  places: Point[];
  form: Level['form'];
  spread: Point;
}

export class Sheet {
  private readonly layers = { arrows: svg('g'), nodes: svg('g'), labels: svg('g') };
  readonly element = svg('g', {}, ...Object.values(this.layers));

  private graph: Graph | undefined;
  private spread: Point = { x: 1, y: 1 };
  private focus: Focus | undefined;
  private arrangement = new Arrangement([], []);
  private lift: Lift | undefined;
  private arrangedFor = '';
  private readonly nodePool = new ShapePool<SVGGElement>();
  private readonly arrowPool = new ShapePool<ArrowShape>();
  private nodeShapes: SVGGElement[] = [];
  private arrowShapes: ArrowShape[] = [];

  /** `bringForward` must follow, which puts the arrows in their places. */
  draw({ graph, figures, places, form, spread }: Picture): void {
    this.putDown();
    this.graph = graph;
    this.spread = spread;
    const problems = graph.nodes.map(({ kind, range }) =>
      kind === 'state' || kind === 'missing' ? problemsIn(range, graph.problems) : [],
    );
    const boxes = graph.nodes.map((node, index): StateBox => {
      const size = figures.nodes[index][form];
      return { ...scaled(places[index], spread), ...size, signs: signsOf(node, size, problems[index]) };
    });
    const geometry = JSON.stringify([boxes, figures.arrows.map((arrow) => ({ ...arrow, lines: undefined }))]);
    if (geometry !== this.arrangedFor) {
      this.arrangement = new Arrangement(boxes, figures.arrows, this.arrangement);
      this.arrangedFor = geometry;
    }
    setAttributes(this.element, { transform: `scale(${1 / spread.x} ${1 / spread.y})` });
    this.element.classList.toggle('bare', form === 'bare');
    this.drawNodes(graph.nodes, problems, figures, form);
    this.drawArrows(graph, figures);
  }

  forgetPictures(): void {
    this.nodePool.outdate();
  }

  bringForward(focus: Focus | undefined, sight: Box): void {
    this.focus = focus;
    this.arrangement.bringForward(focus, scaledBox(sight, this.spread));
    this.element.classList.toggle('focused', focus !== undefined);
    this.nodeShapes.forEach((shape, node) => {
      shape.classList.toggle('near', focus?.nodes.has(node) ?? false);
      shape.classList.toggle('ahead', focus?.ahead?.has(node) ?? false);
    });
    const { drawn } = this.arrangement;
    this.arrowShapes.forEach((_, arrow) => this.follow(arrow, drawn.get(arrow)));
  }

  /** A node that is `held` by the pointer is lifted, with its arrows, until `putDown`. */
  moveNode(node: number, place: Point, held: boolean): void {
    this.arrangedFor = '';
    const moved = this.arrangement.move(node, scaled(place, this.spread));
    const shape = this.nodeShapes[node];
    if (held) {
      const arrows = [...moved.keys()].map((arrow) => this.arrowShapes[arrow]);
      this.lift ??= new Lift(this.element);
      this.lift.raise([...arrows.map(({ arrow }) => arrow), shape, ...arrows.map(({ label }) => label)]);
    } else if (shape.nextSibling && !this.lift) {
      this.layers.nodes.append(shape);
    }
    placeAt(shape, this.arrangement.boxes[node]);
    moved.forEach((drawn, arrow) => this.follow(arrow, drawn));
  }

  putDown(): void {
    this.lift?.lower();
    this.lift = undefined;
  }

  /** In the coordinates of `pos`. */
  boxOf(node: number): Box {
    return scaledBox(this.arrangement.boxes[node], inverse(this.spread));
  }

  /** In the coordinates of `pos`. None for a copy of a shared move that is not drawn. */
  placeOfArrow(arrow: number): Point | undefined {
    const route = this.arrangement.drawn.get(arrow)?.route;
    return route && scaled(route.label ?? pointOn(route.curve, 0.5), inverse(this.spread));
  }

  elementsOf(item: Item): SVGElement[] {
    if (item.kind === 'node') {
      return [this.nodeShapes[item.index]];
    }
    const { arrow, label } = this.arrowShapes[arrowOf(this.graph!, item)];
    return [arrow, label];
  }

  private follow(arrow: number, drawn: Drawn | undefined): void {
    const role = this.focus?.arrows.get(arrow) ?? (this.focus?.onward?.has(arrow) ? 'onward' : 'none');
    this.arrowShapes[arrow].follow(drawn, role);
  }

  private drawNodes(nodes: GraphNode[], problems: Problem[][], figures: Figures, form: Level['form']): void {
    this.nodeShapes = this.nodePool.shapesFor(
      nodes.map((node, index) => [{ ...node, pos: undefined }, problems[index], form]),
      (index) =>
        this.layers.nodes.appendChild(drawNode(nodes[index], figures.nodes[index], form, problems[index])),
    );
    this.nodeShapes.forEach((shape, index) => {
      placeAt(shape, this.arrangement.boxes[index]);
      setAttributes(shape, { id: `node-${index}`, 'data-item': `node-${index}` });
    });
  }

  private drawArrows(graph: Graph, figures: Figures): void {
    const looks = arrowLooks(graph);
    this.arrowShapes = this.arrowPool.shapesFor(looks, (index) => {
      const shape = new ArrowShape(looks[index], figures.arrows[index]);
      this.layers.arrows.append(shape.arrow);
      this.layers.labels.append(shape.label);
      return shape;
    });
    this.arrowShapes.forEach((shape, index) => {
      const id = index < graph.edges.length ? `edge-${index}` : `move-${index - graph.edges.length}`;
      setAttributes(shape.arrow, { id, 'data-item': id });
      setAttributes(shape.label, { 'data-item': id });
    });
  }
}

function signsOf({ change }: GraphNode, size: Size, problems: Problem[]): Point[] {
  const places = signPlaces(size);
  return [...(problems.length > 0 ? [places.problem] : []), ...(change ? [places.change] : [])];
}
