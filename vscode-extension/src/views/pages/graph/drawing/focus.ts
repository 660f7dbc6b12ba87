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

export interface Focus {
  arrows: Map<number, Role>;
  nodes: Set<number>;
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
    const { from, to } = edges[edge];
    return from === node || (nodes[from].kind === 'any' && nodes[node].kind === 'state' && to !== node);
  });
}

/** A state's own copy of a shared move is an arrow of its own here. A shared move into it stays one thing. */
export function focusOnNode(graph: Graph, node: number): Focus {
  const arrows = new Map<number, Role>();
  graph.edges.forEach(({ to, move }, edge) => {
    if (to === node) {
      arrows.set(move === undefined ? edge : arrowOf(graph, { kind: 'move', index: move }), 'in');
    }
  });
  waysOutOf(graph, node).forEach((edge) => arrows.set(edge, 'out'));
  return focusOf(graph, node, arrows);
}

export function focusOnMove(graph: Graph, index: number): Focus {
  return focusOf(graph, graph.moves[index].to, new Map([[arrowOf(graph, { kind: 'move', index }), 'in']]));
}

/** The fewest transitions that lead from one state to another, if there are any. */
export function focusOnRoute(graph: Graph, start: number, goal: number): Focus | undefined {
  const reachedBy = new Map<number, [number, Role][]>([[start, []]]);
  for (const [node, steps] of reachedBy) {
    if (node === goal) {
      return focusOf(graph, start, new Map(steps));
    }
    for (const edge of waysOutOf(graph, node)) {
      if (!reachedBy.has(graph.edges[edge].to)) {
        reachedBy.set(graph.edges[edge].to, [...steps, [edge, 'step']]);
      }
    }
  }
  return undefined;
}
