// What is brought forward while the rest of the graph fades.

import type { Graph } from '../../../protocol';

/** A place in `Graph.nodes`, `Graph.edges` or `Graph.moves`. */
export interface Item {
  kind: 'node' | 'edge' | 'move';
  index: number;
}

/** An arrow is a place in `Graph.edges`, or past their end in `Graph.moves`. */
export function arrowOf({ edges }: Graph, { kind, index }: Item): number {
  return kind === 'move' ? edges.length + index : index;
}

export type Role = 'out' | 'in' | 'step';

const mostStepsOnward = 2;

export interface Focus {
  arrows: Map<number, Role>;
  nodes: Set<number>;
  /** Those of the nodes that a way out leads to. */
  ahead?: Set<number>;
  /** For each state two steps away, the last arrow of a shortest way there. These fade only half. */
  onward?: Set<number>;
}

function focusOf({ edges, moves }: Graph, node: number, arrows: Map<number, Role>): Focus {
  const ends = [...arrows.keys()].flatMap((arrow) =>
    arrow < edges.length ? [edges[arrow].from, edges[arrow].to] : moves[arrow - edges.length].states,
  );
  return { arrows, nodes: new Set([node, ...ends]) };
}

/** Those of Any State count too, but for one into the state itself, which the engine passes over. */
function waysOutOf({ nodes, edges }: Graph, node: number): number[] {
  return [...edges.keys()].filter((edge) => {
    const { from, to, change } = edges[edge];
    const isFromAny = nodes[from].kind === 'any' && nodes[node].kind === 'state' && to !== node;
    return (from === node || isFromAny) && change?.mark !== 'removed';
  });
}

/** By each node that can be reached, the last edge of a shortest way there. */
function lastStepsFrom(graph: Graph, start: number, mostSteps = Infinity): Map<number, number> {
  const { nodes, edges } = graph;
  const edgesFrom = nodes.map((): number[] => []);
  edges.forEach(({ from, change }, edge) => change?.mark === 'removed' || edgesFrom[from].push(edge));
  const lastSteps = new Map<number, number>();
  let steps = waysOutOf(graph, start);
  for (let count = 0; count < mostSteps && steps.length > 0; count++) {
    // Among ways of one length, an arrow that is drawn goes before a copy of a shared move.
    const isCopy = (edge: number): number => Number(edges[edge].move !== undefined);
    const reached = [];
    for (const edge of steps.sort((a, b) => isCopy(a) - isCopy(b))) {
      const { to } = edges[edge];
      if (to !== start && !lastSteps.has(to)) {
        lastSteps.set(to, edge);
        reached.push(to);
      }
    }
    steps = reached.flatMap((node) => edgesFrom[node]);
  }
  return lastSteps;
}

/** A state's own copy of a shared move is an arrow of its own here. A shared move into it stays one thing. */
export function focusOnNode(graph: Graph, node: number): Focus {
  const arrows = new Map<number, Role>();
  graph.edges.forEach(({ to, move }, edge) => {
    if (to === node) {
      arrows.set(move === undefined ? edge : arrowOf(graph, { kind: 'move', index: move }), 'in');
    }
  });
  const waysOut = waysOutOf(graph, node);
  waysOut.forEach((edge) => arrows.set(edge, 'out'));
  return {
    ...focusOf(graph, node, arrows),
    ahead: new Set(waysOut.map((edge) => graph.edges[edge].to)),
    onward: new Set(lastStepsFrom(graph, node, mostStepsOnward).values()),
  };
}

export function focusOnMove(graph: Graph, index: number): Focus {
  return focusOf(graph, graph.moves[index].to, new Map([[arrowOf(graph, { kind: 'move', index }), 'in']]));
}

/** The fewest transitions that lead from one state to another, if there are any. */
export function focusOnRoute(graph: Graph, start: number, goal: number): Focus | undefined {
  const lastSteps = lastStepsFrom(graph, start);
  const steps: [number, Role][] = [];
  for (let edge = lastSteps.get(goal); edge !== undefined; edge = lastSteps.get(graph.edges[edge].from)) {
    steps.unshift([edge, 'step']);
  }
  return steps.length > 0 ? focusOf(graph, start, new Map(steps)) : undefined;
}
